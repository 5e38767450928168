import { boundedQueueTrial } from "../trials/bounded-queue";
import { runTrial, withPostgres } from "./run-trial";

const PRODUCTS = Number(process.env.CRAWLDECK_BENCH_PRODUCTS ?? 500_000);

/** Half a million products through a queue of ten thousand. */
export async function run() {
  await withPostgres(async () => {
    for (const through of ["sitemaps", "links"]) {
      const {
        status: _,
        peakMbByFifth,
        ...result
      } = await runTrial(boundedQueueTrial, { products: PRODUCTS, cap: 10_000, through });
      console.table({ [`Through ${through}`]: { ...result, "peak MB in each fifth": peakMbByFifth.join(", ") } });
    }
  });
}
