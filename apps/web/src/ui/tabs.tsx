import { parseAsString, useQueryState } from "nuqs";
import { Tabs as Radix } from "radix-ui";
import type { ReactNode } from "react";

interface TabsProps {
  label: string;
  tabs: { id: string; label: ReactNode; content: ReactNode }[];
}

/** Only the open tab's content is mounted, so only its queries run. */
export function Tabs({ label, tabs }: TabsProps) {
  const [chosen, choose] = useQueryState("tab", parseAsString);
  const open = tabs.find((tab) => tab.id === chosen) ?? tabs[0];
  return (
    <Radix.Root value={open?.id} onValueChange={choose} className="flex min-w-0 flex-col gap-4">
      <Radix.List
        aria-label={label}
        className="flex overflow-x-auto max-sm:text-xs sm:gap-1 shadow-[inset_0_-1px_var(--color-line)]"
      >
        {tabs.map((tab) => (
          <Radix.Trigger
            key={tab.id}
            value={tab.id}
            className="flex h-9 shrink-0 items-center gap-1.5 border-transparent border-b-2 px-1.5 font-medium text-muted -outline-offset-2 hover:text-ink data-[state=active]:border-accent data-[state=active]:text-ink sm:px-2"
          >
            {tab.label}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {open && (
        <Radix.Content key={open.id} value={open.id} className="flex min-w-0 flex-col gap-4 outline-none">
          {open.content}
        </Radix.Content>
      )}
    </Radix.Root>
  );
}
