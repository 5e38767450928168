import { Search } from "lucide-react";
import { Dialog } from "radix-ui";
import { useEffect, useState } from "react";
import { SearchPanel } from "./search-panel";

export function SearchBox() {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      // The key's place too, since on a Russian layout it types another letter.
      if (!(event.ctrlKey || event.metaKey) || (event.key !== "k" && event.code !== "KeyK")) return;
      event.preventDefault();
      setOpen((before) => !before);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);

  return (
    <Dialog.Root open={isOpen} onOpenChange={setOpen}>
      <Dialog.Trigger className="flex h-8 shrink-0 items-center gap-2 rounded-md border bg-surface px-2 text-muted hover:border-line-strong max-lg:ml-auto md:w-80">
        <Search className="size-3.5" />
        <span className="max-md:sr-only">Search shops, brands, URLs</span>
        <kbd className="ml-auto rounded border bg-subtle px-1.5 font-sans text-[0.6875rem] leading-4.5 max-md:hidden">
          Ctrl K
        </kbd>
      </Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 bg-black/50" />
        <Dialog.Content
          aria-describedby={undefined}
          className="fixed inset-x-3 top-3 z-40 mx-auto max-w-xl overflow-clip rounded-xl border bg-surface shadow-2xl sm:top-[12vh]"
        >
          <Dialog.Title className="sr-only">Search</Dialog.Title>
          <SearchPanel onDone={() => setOpen(false)} />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
