// A week of daily visits, as the archive stores it, beside a format in which a page refers to its own earlier version.
// The pages are real. How they change from day to day is simulated.

import { loadZstd } from "@crawldeck/archive/format/zstd";
import { DAY_MS } from "@crawldeck/model/day";
import { DEFAULT_RETENTION_DAYS } from "@crawldeck/model/retention";
import { range } from "../support/plain-shop";
import { seededRandom } from "./drift/simulated-shop";

const DAYS = 7;
const BLOCKS = 10;
const TOKEN =
  /((?:nonce|token|csrf|form_key|session|request_?id|trace_?id)[\w-]*\\?["']?(?:\s+\w+)?\s*[=:]\s*\\?["'])([\w+/=-]{8,})/gi;
const TOKEN_LETTERS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** An entry's header, and the heads of its WARC record and response, which the present format's figures include. */
const ENTRY_BYTES = 200;

/** New tokens, and in `share` of the page other words and numbers between the same tags, as rotating offers have. */
function visitTo(body, share, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const fresh = (length) => Array.from({ length }, () => pick(TOKEN_LETTERS)).join("");
  const tokens = new Map();
  const text = body.toString("latin1").replace(TOKEN, (_, name, old) => {
    if (!tokens.has(old)) tokens.set(old, fresh(old.length));
    return name + tokens.get(old);
  });
  const words = text.match(/\b[A-Z][a-z]{3,}\b/g) ?? ["Lamp"];
  const vary = (block) =>
    block
      .replace(/\b[A-Z][a-z]{3,}\b/g, () => pick(words))
      .replace(/\d{3,}/g, (number) => number.replace(/\d/g, () => pick("0123456789")));
  const length = Math.ceil(text.length / BLOCKS);
  const blocks = range(0, BLOCKS).map((n) => text.slice(n * length, (n + 1) * length));
  const cut = Math.round(length * share);
  const varied = blocks.map((block) => vary(block.slice(0, cut)) + block.slice(cut));
  return Buffer.from(`${varied.join("")}<!-- ${fresh(32)} -->`, "latin1");
}

/** A site's first page is left out of the sums, since a real shop shares its reference among thousands. */
async function week(archive, pages, share) {
  const [zstd, random] = [await loadZstd(), seededRandom(1)];
  const [bytes, firstVersions] = [{ present: 0, first: 0, later: 0 }, new Map()];
  for (const day of range(0, DAYS)) {
    for (const page of pages) {
      const body = visitTo(page.body, share, random);
      const capture = { url: page.url, fetchedAt: new Date(day * DAY_MS), status: 200, body };
      const { length } = await archive.append(`${share}.${page.site}`, {
        ...capture,
        headers: { "content-type": "text/html" },
      });
      if (page.isFirst) continue;
      bytes.present += length;
      if (day === 0) firstVersions.set(page, body);
      if (day === 0) bytes.first += length;
      else bytes.later += zstd.compress(body, firstVersions.get(page)).length + ENTRY_BYTES;
    }
  }
  // A first version outlives its own day by the rest of its week. It needs a spare copy, or damage to it costs that week.
  const kept = bytes.first * (1 + (DAYS - 1) / DEFAULT_RETENTION_DAYS);
  const perVisit = (total) => Number((total / firstVersions.size / DAYS / 1000).toFixed(1));
  return {
    "archive kB a visit": perVisit(bytes.present),
    "own first version": perVisit(bytes.first + bytes.later),
    "kept for its week": perVisit(kept + bytes.later),
    "and with a spare": perVisit(2 * kept + bytes.later),
    gain: Number((bytes.present / (2 * kept + bytes.later)).toFixed(2)),
  };
}

export async function measureWeeks(archive, pages) {
  console.log(`${DAYS} daily visits to each page, with simulated changes, kept for ${DEFAULT_RETENTION_DAYS} days`);
  console.table({
    "Tokens change": await week(archive, pages, 0),
    "And a twentieth of the page": await week(archive, pages, 0.05),
    "And a fifth of the page": await week(archive, pages, 0.2),
  });
}
