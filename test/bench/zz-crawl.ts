import { createRequire } from "node:module";
const require = createRequire(import.meta.url);

import { spawn } from "node:child_process";
import { startPlainShop } from "../support/plain-shop";
import { answerWithPages, samplePages } from "./large-pages";
import { measuredSite } from "./meter/measured-site";
import { runTrial } from "./run-trial";

const [kind, n, how] = process.argv.slice(2);
const N = Number(n);
await runTrial(async (fin) => {
  const shop = await startPlainShop(fin, {
    products: N,
    answer: kind === "large" ? answerWithPages(samplePages().bodies) : undefined,
  });
  const site = await measuredSite(fin);
  const { result, ...u } = await site.measure(
    ["crawl", shop.sitemap, "--allow-private", "--rate", "5000", "--concurrency", "16", "--out", "/dev/null"],
    {
      preloads: how ? [`/tmp/p/${how}.cjs`] : [],
      onStart: (c) =>
        how === "nope" &&
        spawn("perf", ["record", "-q", "-e", "cpu-clock", "-F", "999", "-o", "/tmp/p/perf.data", "-a"], {
          stdio: "inherit",
        }),
    },
  );
  require("fs").writeFileSync("/tmp/p/out.log", result.stdout);
  console.log(JSON.stringify(u), "node ms/page", u.cpuMs / N, "pg", u.postgresCpuMs / N);
}, {});
