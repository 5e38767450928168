// Extraction is pure, so a page that is read with the same inputs as at its last visit need not be parsed.

import { hash } from "node:crypto";
import { setImmediate as yieldToLoop } from "node:timers/promises";
import { sha256Of } from "@crawldeck/archive/digest";
import type { Entry, Link, Memo } from "@crawldeck/core/frontier/entry";
import type { UrlOutcome } from "@crawldeck/core/frontier/outcome";
import { type UrlKey, urlKey } from "@crawldeck/core/url/url-key";
import { type Remembered, readMemos } from "@crawldeck/db/frontier/read-memos";
import { EXTRACTOR_VERSION } from "@crawldeck/extract/version";
import pLimit from "p-limit";
import { version as release } from "../../../../package.json";
import type { AnalysisInput, PageAnalysis } from "../pool/analyse-page";
import type { Site } from "./site";

/** What an analysis holds beside the observation. A link's key follows from its URL, and would not compress. */
type Findings = Omit<PageAnalysis, "product" | "sources" | "rejected" | "links"> & { links: Omit<Link, "key">[] };

const digestOf = (text: string) => hash("sha256", text, "base64url").slice(0, 22);

/** The release stands for the code that judges links. The time is left out, since a reading that looks at it leaves no memo. */
export function digestOfInputs({
  parts = [],
  ...page
}: Pick<AnalysisInput, "url" | "contentType" | "parts" | "discovery"> & Site["rules"] & { sha256: string }): string {
  const digested = parts.map((part) => ({ ...part, body: sha256Of(part.body) }));
  return digestOf(JSON.stringify([release, EXTRACTOR_VERSION, page, digested]));
}

/** The analysis of the entry's last visit. Null unless that had these inputs, and all that it stored is still there. */
export async function recall(site: Site, { key, previous }: Entry, inputs: string): Promise<PageAnalysis | null> {
  const memo = previous?.memo;
  if (memo?.inputs !== inputs) return null;
  const row = await readerOf(site)(key, new Date(memo.atMs));
  if (!row?.findings || digestOf(row.findings) !== memo.findings) return null;
  const { product, sources, rejected } = row;
  const findings: Findings = JSON.parse(row.findings);
  const links = findings.links.map((link) => Object.assign(link, { key: urlKey(link.url) }));
  return { ...findings, links, product, sources, rejected };
}

/** What a visit that parsed its page leaves for the next one. Findings that are stored already are not sent again. */
export function memoOf(
  { previous }: Entry,
  { product: _product, sources: _sources, rejected: _rejected, links, ...rest }: PageAnalysis,
  { sha256, ...visit }: Omit<Memo, "findings"> & { sha256: string },
): Pick<UrlOutcome, "memo" | "findings"> {
  if (rest.isDated) return {};
  const findings = JSON.stringify({ ...rest, links: links.map(({ key: _, ...link }) => link) } satisfies Findings);
  const memo = { ...visit, findings: digestOf(findings) };
  if (!previous || previous.body.sha256 === sha256) return { memo, findings };
  if (previous.memo?.findings === memo.findings) return { memo };
  // Many pages have other links at every visit. Those are stored once the page has held still.
  return links.length > 0 ? {} : { memo, findings };
}

type Reader = (key: UrlKey, at: Date) => Promise<Remembered | undefined>;
const readers = new WeakMap<Site, Reader>();

/** A turn has one query under way, and the visits that come meanwhile share the next. */
function readerOf(site: Site): Reader {
  const known = readers.get(site);
  if (known) return known;
  const inTurn = pLimit(1);
  let next: { visits: { key: UrlKey; at: Date }[]; rows: Promise<Remembered[]> } | null = null;
  const reader: Reader = async (key, at) => {
    if (!next) {
      const visits: { key: UrlKey; at: Date }[] = [];
      const rows = inTurn(async () => {
        await yieldToLoop();
        next = null;
        return readMemos(site.services.db, site.domain.id, visits);
      });
      next = { visits, rows };
    }
    next.visits.push({ key, at });
    return (await next.rows).find((row) => row.key === key);
  };
  readers.set(site, reader);
  return reader;
}
