import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { openArchive } from "@crawldeck/archive/open-archive";
import { corpusPages, hasCorpus } from "../support/corpus";
import { measureWeeks } from "./archive-week";

const sum = (values) => values.reduce((total, value) => total + value, 0);

function row(pages, archivedBytes = sum(pages.map((page) => page.storedBytes))) {
  const gzipBytes = sum(pages.map(({ body }) => gzipSync(body).length));
  const kilobytes = (bytes) => Math.round(bytes / 1000);
  return {
    pages: pages.length,
    "plain kB": kilobytes(sum(pages.map(({ body }) => body.length))),
    "gzip kB": kilobytes(gzipBytes),
    "archive kB": kilobytes(archivedBytes),
    "of gzip": Number((archivedBytes / gzipBytes).toFixed(3)),
  };
}

/** The archive's size for the corpus's sites that have several pages. A site's first page is its reference. */
export async function run() {
  if (!hasCorpus) return console.log("Skipped, because it needs real pages. Set CRAWLDECK_CORPUS to their folder.");
  const all = corpusPages().map((page) => ({ ...page, site: new URL(page.url).host }));
  const pages = all.filter(({ site }) => all.filter((other) => other.site === site).length > 1);
  const dir = mkdtempSync(join(tmpdir(), "crawldeck-bench-"));
  try {
    const archive = await openArchive(dir);
    for (const page of pages) {
      const capture = { ...page, fetchedAt: new Date(), status: 200, headers: { "content-type": "text/html" } };
      const { offset, length } = await archive.append(page.site, capture);
      Object.assign(page, { storedBytes: length, isFirst: offset === 0 });
    }
    const totalBytes = sum((await archive.listDays()).map((day) => day.bytes));
    console.log(`${new Set(pages.map(({ site }) => site)).size} sites`);
    console.table({
      "Without each site's first page": row(pages.filter((page) => !page.isFirst)),
      "All pages": row(pages),
      "All files, with the references' spare copies": row(pages, totalBytes),
    });
    await measureWeeks(archive, pages);
    await archive.close();
  } finally {
    rmSync(dir, { recursive: true });
  }
}
