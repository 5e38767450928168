import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { CornerDownRight, Link2 } from "lucide-react";
import { errorMessage, type Inputs, NOT_LIVE, type Outputs, trpc } from "@/api/trpc";
import { formatCount, plural } from "@/format/number";
import { formatPath } from "@/format/url";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { Notice } from "@/ui/notice";
import { EmptyState, Loaded } from "@/ui/states";

const EFFECTS = {
  merged: { label: "Merged", tone: "good" },
  respelled: { label: "Respelled", tone: "accent" },
  excluded: { label: "Left out", tone: "warn" },
} as const;

function Effects({ preview }: { preview: Outputs["domains"]["tryUrlRules"] }) {
  const { sampled, merged, respelled, excluded, examples } = preview;
  if (sampled === 0)
    return (
      <EmptyState
        icon={Link2}
        title="No known URL to try them on"
        description="The preview fills once the crawl has found pages."
      />
    );
  if (examples.length === 0)
    return (
      <EmptyState
        icon={Link2}
        title={`These rules change none of ${plural(sampled, "known URL")}`}
        description="Edit a rule to see what it would do."
      />
    );
  return (
    <>
      <p role="status" className="px-4 py-3">
        Of {plural(sampled, "known URL")}, <strong>{formatCount(merged)} merge</strong> into another page,{" "}
        <strong>{formatCount(respelled)}</strong> are spelled differently and <strong>{formatCount(excluded)}</strong>{" "}
        are left out.
      </p>
      <ul>
        {examples.map(({ effect, from, to }) => (
          <li key={from} className="flex items-start justify-between gap-3 border-t px-4 py-2">
            <div className="wrap-anywhere font-mono text-xs leading-5">
              <p className="text-muted">{formatPath(from)}</p>
              {to && (
                <p>
                  <CornerDownRight aria-label="becomes" className="mr-1 inline size-3" />
                  {formatPath(to)}
                </p>
              )}
            </div>
            <Badge tone={EFFECTS[effect].tone}>{EFFECTS[effect].label}</Badge>
          </li>
        ))}
      </ul>
    </>
  );
}

export function UrlRulesPreview(input: Inputs["domains"]["tryUrlRules"]) {
  const query = useQuery(
    trpc.domains.tryUrlRules.queryOptions(input, { ...NOT_LIVE, placeholderData: keepPreviousData }),
  );
  return (
    <Card isFlush title="Preview" description="The rules as typed, on a sample of the domain's known URLs">
      {query.error ? (
        <Notice tone="warn" title="These rules cannot be tried" className="m-4">
          {errorMessage(query.error)}
        </Notice>
      ) : (
        <Loaded query={query}>{(preview) => <Effects preview={preview} />}</Loaded>
      )}
    </Card>
  );
}
