import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { Search } from "lucide-react";
import { useRouter } from "next/navigation";
import { type KeyboardEvent, useEffect, useId, useState } from "react";
import { errorMessage, NOT_LIVE, trpc } from "@/api/trpc";
import { Link } from "@/ui/link";
import { useDebounced } from "@/ui/use-debounced";
import { toResults } from "./search-results";

export function SearchPanel({ onDone }: { onDone(): void }) {
  const id = useId();
  const router = useRouter();
  const [typed, setTyped] = useState("");
  const [active, setActive] = useState(0);
  const [wantsToOpen, setWantsToOpen] = useState(false);
  const text = useDebounced(typed, 150).trim();
  const query = useQuery(
    trpc.search.queryOptions(text ? { text } : skipToken, { ...NOT_LIVE, placeholderData: keepPreviousData }),
  );
  const results = text && query.data ? toResults(text, query.data) : [];
  const isCurrent = text === typed.trim() && !query.isFetching;
  const target = results[active]?.href;

  // Enter may come before the answer, and must not open a result of the text before.
  useEffect(() => {
    if (!wantsToOpen || !isCurrent) return;
    setWantsToOpen(false);
    if (!target) return;
    router.push(target);
    onDone();
  }, [wantsToOpen, isCurrent, target, router, onDone]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Enter" && !event.nativeEvent.isComposing) setWantsToOpen(true);
    if ((event.key !== "ArrowDown" && event.key !== "ArrowUp") || results.length === 0) return;
    event.preventDefault();
    const next = (active + (event.key === "ArrowDown" ? 1 : results.length - 1)) % results.length;
    setActive(next);
    document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: "nearest" });
  }

  const note = query.error
    ? errorMessage(query.error)
    : !typed.trim()
      ? "Find a domain, URL, brand, product name, SKU or GTIN."
      : isCurrent
        ? "Nothing matches."
        : "Searching…";
  return (
    <>
      <div className="flex items-center gap-2.5 border-b px-4">
        <Search className="size-4 text-muted" />
        <input
          role="combobox"
          aria-label="Search"
          aria-expanded={results.length > 0}
          aria-controls={id}
          aria-activedescendant={target && `${id}-${active}`}
          placeholder="Search"
          spellCheck={false}
          className="h-12 min-w-0 flex-1 bg-transparent text-base outline-none placeholder:text-muted"
          value={typed}
          onKeyDown={onKeyDown}
          onChange={(event) => {
            setTyped(event.target.value);
            setActive(0);
            setWantsToOpen(false);
          }}
        />
      </div>
      {results.length === 0 && (
        <p role="status" className="px-4 py-8 text-center text-muted">
          {note}
        </p>
      )}
      <div
        id={id}
        role="listbox"
        aria-label="Results"
        hidden={results.length === 0}
        className="max-h-[60vh] overflow-y-auto p-1.5"
      >
        {results.map(({ icon: Icon, kind, title, detail, href }, index) => (
          <Link
            key={href}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === active}
            href={href}
            look="plain"
            onClick={onDone}
            onPointerMove={() => setActive(index)}
            className="flex min-h-10 items-center gap-3 rounded-md px-2.5 py-1 aria-selected:bg-subtle"
          >
            <Icon className="size-4 shrink-0 text-muted" />
            <span className="min-w-0 flex-1">
              <span className="block truncate font-medium">{title}</span>
              <span className="block truncate text-muted text-xs">{detail}</span>
            </span>
            <span className="text-muted text-xs">{kind}</span>
          </Link>
        ))}
      </div>
    </>
  );
}
