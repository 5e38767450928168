import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { extractPage } from "@crawldeck/core/extract/extract-page";
import { corpusPages } from "../support/corpus";

const pages = corpusPages();
const out = pages.map((p) => JSON.stringify(extractPage(p, { links: true, evidence: true })));
if (!existsSync("/tmp/p/golden.json")) writeFileSync("/tmp/p/golden.json", JSON.stringify(out));
const golden = JSON.parse(readFileSync("/tmp/p/golden.json", "utf8"));
const diff = pages.filter((p, i) => golden[i] !== out[i]).map((p) => p.file);
console.log("differs", diff.length, diff.slice(0, 5));
const t = [];
const best = pages.map(() => 1e9);
for (let r = 0; r < Number(process.argv[2] ?? 4); r++) {
  const s = process.cpuUsage();
  for (const [i, p] of pages.entries()) {
    const a = performance.now();
    extractPage(p);
    best[i] = Math.min(best[i], performance.now() - a);
  }
  const { user, system } = process.cpuUsage(s);
  t.push(`${(user / 1000 / pages.length).toFixed(1)}+${(system / 1000 / pages.length).toFixed(1)}`);
}
console.log(t.join("  "), "best", (best.reduce((a, b) => a + b) / pages.length).toFixed(2));
console.log(
  pages
    .map((p, i) => [best[i].toFixed(0), (p.body.length / 1000) | 0, p.file.slice(0, 30)])
    .sort((a, b) => b[0] - a[0])
    .slice(0, 14)
    .join(" | "),
);
