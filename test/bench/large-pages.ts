import { constants, crc32, deflateRawSync } from "node:zlib";
import { corpusPages, hasCorpus } from "../support/corpus";
import { shopHistory } from "../support/shop-history";

const GZIP_HEAD = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3]);

const lastBlockHead = (length) => Buffer.from([1, length, 0, ~length & 0xff, 0xff]);

/** The corpus's product pages, or the demo's without it. */
export function samplePages() {
  if (hasCorpus) return { source: "real product pages", bodies: corpusPages().map((page) => page.body) };
  const shop = shopHistory("partial-redesign", { products: 100, productsInHistory: 100 });
  const bodies = shop.visitsOn(shop.days.at(-1)).map((visit) => Buffer.from(visit.body));
  return { source: "DEMO pages, which are far smaller than real ones: the corpus is absent", bodies };
}

/**
 * Answers /p/N with the pages in turn, gzipped, each ending in a comment of its own. That ending is a stored block,
 * so nothing is compressed for a request and the shop takes next to no CPU from the crawler. It also holds what
 * `token` returns.
 */
export function answerWithPages(bodies, token = () => "") {
  const pages = bodies.map((body) => ({
    deflated: deflateRawSync(body, { finishFlush: constants.Z_FULL_FLUSH }),
    checksum: crc32(body),
    length: body.length,
  }));
  return (path) => {
    if (!path.startsWith("/p/")) return undefined;
    const { deflated, checksum, length } = pages[Number(path.slice(3)) % pages.length];
    const ending = Buffer.from(`<!-- ${path} ${token()}-->`);
    const trailer = Buffer.alloc(8);
    trailer.writeUInt32LE(crc32(ending, checksum), 0);
    trailer.writeUInt32LE(length + ending.length, 4);
    const body = Buffer.concat([GZIP_HEAD, deflated, lastBlockHead(ending.length), ending, trailer]);
    return { body, headers: { "content-encoding": "gzip", "content-length": body.length } };
  };
}
