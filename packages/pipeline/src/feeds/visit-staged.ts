import { sha256Of } from "@crawldeck/archive/digest";
import { listNextProducts, type NextProduct } from "@crawldeck/db/feeds/staged";
import type { Visit } from "@crawldeck/db/history/record";
import { writeExcerpt } from "@crawldeck/extract/readers/excerpt";
import { EXCERPT_TYPE, type FeedReading } from "@crawldeck/model/feed";
import type { Site } from "../crawl/site";
import { ingest } from "../ingest/ingest";

const BATCH = 500;

/** The visits to the next staged and known products, or null when none is left. */
export async function visitStaged(
  site: Site,
  reading: FeedReading,
): Promise<{ visits: Visit[]; after: string } | null> {
  const products = await listNextProducts(site.services.db, site.domain.id, reading, BATCH);
  const last = products.at(-1);
  if (!last) return null;
  const at = new Date();
  const visits = await Promise.all(products.map((product) => visitOf(site, reading, product, at)));
  site.governor.noteProgress(Date.now());
  return { visits: visits.flat(), after: last.key };
}

/** Where the same excerpt lies already, if the archive still has it whole. */
async function findUnchanged({ services }: Site, { previous }: NextProduct, sha256: string) {
  const isUnchanged = previous?.sha256 === sha256 && (await services.archive.isWhole(previous.location));
  return isUnchanged ? previous.location : undefined;
}

async function visitOf(site: Site, reading: FeedReading, product: NextProduct, at: Date): Promise<Visit[]> {
  const { key, url, knownVariants, entries } = product;
  const event = { at: at.toISOString(), feed: reading.feed[0] ?? "" };
  const isWhole = reading.fault === null;
  const unlisted: Visit[] =
    isWhole && knownVariants !== null ? [{ url, key, at, events: [{ type: "unlisted", ...event }] }] : [];
  const [first] = entries;
  if (!first) return unlisted;

  const { format, currency, response } = first;
  const body = writeExcerpt({
    format,
    currency: currency ?? undefined,
    readAt: new Date(response).toISOString(),
    entries: entries.flatMap((each) => (each.format === format ? [JSON.parse(each.entry)] : [])),
  });
  const sha256 = sha256Of(body);
  const shared = await findUnchanged(site, product, sha256);
  const { rules, version: rulesVersion } = site.rules;
  const { capture, observed, events, failure } = await ingest(
    { ...site.services, domain: site.domain.name, rules, rulesVersion },
    {
      url,
      at,
      kind: "page",
      status: 200,
      headers: { "content-type": EXCERPT_TYPE },
      body,
      sha256,
      shared,
      isImported: false,
    },
  );
  const visit: Visit = { url, key, at, capture, observed, events: [{ type: "listed", ...event }, ...events] };
  if (failure)
    return [{ ...visit, events: [...visit.events, { type: "failed", at: event.at, ...failure, retryAt: null }] }];
  // Variations whose parent is not listed are no product.
  if (!observed?.product) return unlisted;
  // Its other variants may lie beyond the cut, and one of them may be the one whose price it has.
  return !isWhole && observed.product.variants.length < (knownVariants ?? 0) ? [] : [visit];
}
