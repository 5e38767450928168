import { Switch as Radix } from "radix-ui";
import { type ComponentProps, type ReactNode, useId } from "react";

export function Switch({ label, ...props }: ComponentProps<typeof Radix.Root> & { label: ReactNode }) {
  const id = useId();
  return (
    <span className="inline-flex items-center gap-2 py-0.5">
      <Radix.Root
        id={id}
        className="h-4.5 w-8 shrink-0 rounded-full bg-line-strong p-0.5 disabled:opacity-50 data-[state=checked]:bg-accent-solid"
        {...props}
      >
        <Radix.Thumb className="block size-3.5 rounded-full bg-white shadow-sm motion-safe:transition-transform data-[state=checked]:translate-x-3.5" />
      </Radix.Root>
      <label htmlFor={id} className="cursor-pointer">
        {label}
      </label>
    </span>
  );
}
