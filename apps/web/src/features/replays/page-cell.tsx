import { formatPath } from "@/format/url";
import { Link } from "@/ui/link";

/** A page in a table: its product's name over its path. */
export function PageCell({ name, url, to }: { name: string | null; url: string; to: string }) {
  return (
    <>
      <Link look="row" href={to} title={name ?? url}>
        {name ?? formatPath(url)}
      </Link>
      {name && <div className="truncate text-muted text-xs">{formatPath(url)}</div>}
    </>
  );
}
