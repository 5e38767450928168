import type { AlertKind } from "@crawldeck/model/alert";
import { dayOf } from "@crawldeck/model/day";
import type { StateReason } from "@crawldeck/model/product-state";
import { FixExtractionLink } from "@/features/rules/fix-extraction-link";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { href } from "@/ui/link";
import type { AlertDetail } from "./alert-badges";

const ADVICE: Partial<Record<AlertKind, { text: string; path: string; label: string }>> = {
  "breaker-open": {
    text: "The shop keeps failing or refusing, so only an occasional probe is sent. No URL is lost, and the crawl resumes by itself once a probe succeeds.",
    path: "/domains",
    label: "See its fetch health",
  },
  "fetch-success": {
    text: "If the failures are 429s or block pages, lower the rate. If they are timeouts or server errors, the shop is struggling.",
    path: "/domains",
    label: "See its fetch health",
  },
  "queue-stuck": {
    text: "The queue is full and nothing leaves it, so new URLs wait outside. Look at what the domain is waiting for.",
    path: "/queues",
    label: "See the queues",
  },
  stale: {
    text: "Pages are being fetched later than their freshness target. Raise the rate, lengthen the target, or add a worker.",
    path: "/domains",
    label: "See the domain",
  },
  "feed-broken": {
    text: "The products that were not read keep their last values, and none is marked as gone. Open the feed's address. Once it is mended, Crawl again reads it at once.",
    path: "/domains?tab=settings",
    label: "See its settings",
  },
  "pages-stopped": {
    text: "Your crawler is later than it usually is. Check that it runs, that it reaches Crawldeck, and that its token is valid. If it has been retired, choose Stop expecting pages on the domain's screen.",
    path: "/domains",
    label: "See its last runs",
  },
  "no-worker": {
    text: "Nothing is being crawled or judged. Start one with “crawldeck worker”, and read the log of the one that stopped.",
    path: "/settings?tab=workers",
    label: "See the workers",
  },
  "disk-low": {
    text: "The crawl stops when the archive cannot be written. Shorten the retention or add space.",
    path: "/settings?tab=retention",
    label: "See the retention",
  },
};

const NO_PRODUCT =
  "This is most often a maintenance notice, and the products return by themselves when it ends. If the shop has really dropped them, accept the alert.";

/** By the commonest reason among the waiting products. */
const SCREENING_ADVICE: Record<StateReason, string> = {
  "price-jump":
    "Compare a few excerpts with the shop. If the wrong number is read, fix the extraction. If the shop's prices are wrong, wait for them to recover. If they are real, accept the alert.",
  currency:
    "The shop may take the crawler for a visitor from another country: set its region's cookie or header in the domain's settings. If it has really changed its currency, accept the alert.",
  "one-price":
    "One price on many pages is usually a placeholder, a banner or a shipping fee. If the wrong number is read, fix the extraction. If it is a real offer, accept the alert.",
  "sold-out":
    "A shop's stock system may be down, and the products recover with it. If they have really sold out, accept the alert.",
  redirect:
    "Look at where the redirects lead. A maintenance page ends by itself. A country chooser or a consent page needs a cookie in the domain's settings. If the shop has dropped these products, accept the alert.",
  "no-product": NO_PRODUCT,
  delisted: NO_PRODUCT,
  unlisted:
    "The shop's export may have failed, and the products return with a whole feed. If the shop has really dropped them, accept the alert.",
  unreadable:
    "The pages still name their products, so the shop has probably been redesigned. Fix the extraction and backfill. Accepting would mark living products as gone.",
  unparsed: "Look for errors in your crawler's log, and mend its parser. Accepting would mark living products as gone.",
  refused:
    "The shop wants a sign-in, or turns the crawler away. Check the domain's headers, cookies and proxies. The products return once their pages answer.",
  "not-found":
    "A broken release often does this, and the products return when it is mended. If the shop has dropped a range or moved it to new URLs, accept the alert.",
};

const BARREN = {
  text: "Check that the start URL opens, and that the URL rules leave its product pages in. If the pages arrive, try an extraction rule on them. Products that only scripts draw cannot be read.",
  path: "/domains?tab=coverage",
  label: "See its coverage",
};

function adviceFor({ kind, waiting }: AlertDetail) {
  const reason = waiting?.reasons[0]?.reason;
  if (!reason) return waiting?.isBarren ? BARREN : ADVICE[kind];
  const text = SCREENING_ADVICE[reason];
  if (reason === "unparsed") return { text, path: "/domains?tab=sent", label: "See its last runs" };
  const needsSettings = reason === "currency" || reason === "redirect" || reason === "refused";
  return needsSettings ? { text, path: "/domains?tab=settings", label: "See its settings" } : { ...BARREN, text };
}

/** What to do about an operational or a screening alert. */
export function AlertAdvice({ alert }: { alert: AlertDetail }) {
  const { domain, field, waiting } = alert;
  const advice = adviceFor(alert);
  if (!advice) return null;
  const [path = "", query] = advice.path.split("?");
  const isUnreadable = waiting?.reasons[0]?.reason === "unreadable";
  return (
    <Card title="What to do">
      <p className="mb-3 max-w-prose">{advice.text}</p>
      {isUnreadable ? (
        <FixExtractionLink
          variant="primary"
          domain={domain}
          field={field ?? "price"}
          day={dayOf(Date.parse(alert.firedAt))}
        />
      ) : (
        <ButtonLink href={href(path, { domain, ...Object.fromEntries(new URLSearchParams(query)) })}>
          {advice.label}
        </ButtonLink>
      )}
    </Card>
  );
}
