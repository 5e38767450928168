import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import { corpusPages } from "../support/corpus";

const z = createRequire(import.meta.url)("../../node_modules/@bokuweb/zstd-wasm");
await z.init();
const c = z.createCCtx();
const by = new Map();
for (const p of corpusPages()) {
  const h = new URL(p.url).host;
  by.set(h, [...(by.get(h) ?? []), p.body]);
}
const pairs = [...by].flatMap(([h, [a, ...r]]) => r.map((b) => [a, b, h]));
const gz = pairs.reduce((s, [, b]) => s + gzipSync(b).length, 0);
const res = {};
for (const l of [3, 1, 3, 4, 5, 6, 9]) {
  const s = process.cpuUsage();
  res[l] = pairs.map(([a, b]) => z.compressUsingDict(c, b, a, l).length);
  const u = process.cpuUsage(s);
  console.log(
    l,
    (res[l].reduce((a, b) => a + b) / gz).toFixed(3),
    ((u.user + u.system) / 1000 / pairs.length).toFixed(1),
  );
}
console.log(
  pairs
    .map(([a, b, h], i) =>
      [
        h,
        (a.length / 1000) | 0,
        (b.length / 1000) | 0,
        (gzipSync(b).length / 1000) | 0,
        ...[3, 4, 5, 9].map((l) => (res[l][i] / 1000) | 0),
      ].join(" "),
    )
    .join("\n"),
);
