import { Link } from "@/ui/link";
import { pathOf } from "./replay-words";

/** A page in a table: its product's name over its path. */
export function PageCell({ name, url, to }: { name: string | null; url: string; to: string }) {
  return (
    <>
      <Link look="row" href={to} title={name ?? url}>
        {name ?? pathOf(url)}
      </Link>
      {name && <div className="truncate text-muted text-xs">{pathOf(url)}</div>}
    </>
  );
}

export function Value({ children }: { children: string | null }) {
  return children === null ? <span className="text-muted italic">empty</span> : <span className="tabular-nums">{children}</span>;
}
