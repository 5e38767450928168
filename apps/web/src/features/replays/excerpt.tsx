import type { Candidate } from "@crawldeck/model/candidate";

/** A piece of a page's source as text, with the value marked, under the place where it stands. */
export function Excerpt({ candidate: { where, excerpt, raw } }: { candidate: Candidate }) {
  const at = raw === "" ? -1 : excerpt.indexOf(raw);
  return (
    <div className="overflow-clip rounded-md border font-mono text-xs">
      <p className="wrap-anywhere border-b bg-subtle px-2.5 py-1 text-muted">{where}</p>
      <pre className="wrap-anywhere whitespace-pre-wrap px-2.5 py-2">
        {at < 0 ? (
          excerpt
        ) : (
          <>
            {excerpt.slice(0, at)}
            <mark className="rounded-sm bg-accent-soft px-0.5 font-semibold text-accent">{raw}</mark>
            {excerpt.slice(at + raw.length)}
          </>
        )}
      </pre>
    </div>
  );
}
