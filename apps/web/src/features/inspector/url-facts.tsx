import type { Outputs } from "@/api/trpc";
import { describeState } from "@/features/domains/status";
import { StandingLine } from "@/features/products/standing";
import { plural } from "@/format/number";
import { formatUrl } from "@/format/url";
import { Badge, type Tone } from "@/ui/badge";
import { Card } from "@/ui/card";
import { Fact, Facts } from "@/ui/facts";
import { href, Link } from "@/ui/link";
import { RelativeTime } from "@/ui/relative-time";

type Page = Outputs["urls"]["inspect"];

const STATES: Record<NonNullable<Page["state"]>, [string, Tone]> = {
  new: ["Not fetched yet", "neutral"],
  fetched: ["Fetched", "good"],
  redirected: ["Redirected", "accent"],
  alias: ["Alias of another page", "accent"],
  gone: ["Gone", "warn"],
  skipped: ["Skipped", "warn"],
  dead: ["Dead letter", "bad"],
};

const SKIPS: Record<NonNullable<Page["skipReason"]>, string> = {
  excluded: 'It matches a "Never fetch" rule of the domain.',
  "not-included": 'It matches no "Only fetch" rule of the domain.',
  "not-a-page": "It is a file, or an action such as adding to a cart.",
  trap: "It is too long or repeats itself, as the URLs of a crawler trap do.",
};

function describeSpelling({ plainUrl, url, learntRules }: Page, given: string): string {
  const steps = [
    plainUrl !== given && "the built-in rules (tracking parameters, order, escapes)",
    url !== plainUrl && (learntRules.length > 0 ? "a learnt URL rule" : "the domain's URL rules"),
  ];
  return steps.some(Boolean) ? `Changed by ${steps.filter(Boolean).join(" and ")}` : "None changed it";
}

const LANES = {
  requested: "In the fast lane",
  watched: "In its watch-list's lane",
  repaired: "Ahead of the queue, after a repair",
};

const isWaiting = ({ lane, queuedForMs, deferredForMs, backlog }: Page) =>
  (lane ?? queuedForMs ?? deferredForMs) !== null || backlog?.kind === "listed";

function NextDue({ page }: { page: Page }) {
  const { lane, queuedForMs, deferredForMs, backlog, watchDueAtMs } = page;
  if (lane && !page.attempts) return LANES[lane];
  if (queuedForMs !== null) {
    return (
      <>
        {lane ? LANES[lane] : "In the queue"}, due <RelativeTime at={queuedForMs} />
        {page.attempts ? `, after ${plural(page.attempts, "failed attempt")}` : ""}
      </>
    );
  }
  const recrawlAtMs = page.isRecrawled ? page.nextDueAtMs : null;
  if (watchDueAtMs !== null && watchDueAtMs < (recrawlAtMs ?? Number.POSITIVE_INFINITY)) {
    return (
      <>
        For a watch-list, due <RelativeTime at={watchDueAtMs} />
      </>
    );
  }
  if (deferredForMs !== null) {
    return (
      <>
        Waiting for room in the queue, due <RelativeTime at={deferredForMs} />
      </>
    );
  }
  if (backlog?.kind === "listed") return `Waiting for room in the queue, with the rest of ${formatUrl(backlog.by)}`;
  if (recrawlAtMs) return <RelativeTime at={recrawlAtMs} />;
  if (backlog) return "Not known yet: it may be in one of the many sitemaps and pages that wait for room";
  return page.isRecrawled || !page.state ? "Not planned" : "Not planned: this domain is not recrawled";
}

export function UrlFacts({ page, given }: { page: Page; given: string }) {
  const isSupplied = page.crawlState.kind === "supplied";
  const unmet = page.backlog ? "Not fetched yet" : isSupplied ? "Not crawled" : "Not met by the crawl";
  const known = page.state ?? (isWaiting(page) || page.watchDueAtMs !== null ? "new" : null);
  const [state, tone] = known ? STATES[known] : ([unmet, "neutral"] as const);
  return (
    <Card title="How the crawl sees it" actions={<Badge tone={tone}>{state}</Badge>}>
      <Facts>
        <Fact label="Canonical form">{formatUrl(page.url)}</Fact>
        <Fact label="Rules applied">{describeSpelling(page, given)}</Fact>
        {page.skipReason && <Fact label="Why it is skipped">{SKIPS[page.skipReason]}</Fact>}
        {page.detail && <Fact label="Last result">{page.detail}</Fact>}
        {!isSupplied && (
          <Fact label="robots.txt">
            {page.isAllowedByRobots === null ? "Not read yet" : page.isAllowedByRobots ? "Allows it" : "Disallows it"}
          </Fact>
        )}
        {page.target && (
          <Fact label="Leads to">
            <Link href={href("/inspect", { url: page.target })}>{formatUrl(page.target)}</Link>
          </Fact>
        )}
        {page.product && (
          <Fact label="Product">
            <Link href={href("/products", { url: page.url })}>{page.product.name ?? "A product with no name"}</Link>
            {page.product.standing && <StandingLine standing={page.product.standing} />}
          </Fact>
        )}
        {page.depth !== null && <Fact label="Link depth">{page.depth}</Fact>}
        <Fact label="Last visit">
          <RelativeTime at={page.events.at(-1)?.at ?? page.visitedAtMs} />
        </Fact>
        <Fact label="Next visit">
          {isSupplied ? "When your crawler sends it" : <NextDue page={page} />}
          {page.crawlState.kind === "paused" && <p className="text-muted">The domain is paused</p>}
          {page.crawlState.kind === "outside-hours" && <p className="text-muted">{describeState(page.crawlState)}</p>}
        </Fact>
      </Facts>
    </Card>
  );
}
