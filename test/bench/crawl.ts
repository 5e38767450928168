import { FAULTS, faultTrial } from "../trials/faults";
import { flakyTrial } from "../trials/flaky";
import { outageTrial } from "../trials/outage";
import { threeWorkersTrial } from "../trials/three-workers";
import { runTrial, withPostgres } from "./run-trial";

const round = (value, digits = 1) => Number(value.toFixed(digits));

/** The scenario tests' trials at full size. */
export async function run() {
  await withPostgres(async () => {
    // These three mostly wait, so they share the time.
    const [outage, flaky, workers] = await Promise.all([
      runTrial(outageTrial, { products: 5000, seconds: 20 }),
      runTrial(flakyTrial, { products: 2000 }),
      runTrial(threeWorkersTrial, { rate: 10, requests: 1000 }),
    ]);
    console.table({
      "20 s outage, 5,000 URLs": `${outage.requestsDuringOutage} requests during it, ${outage.lost} URLs lost`,
      "20% failures, 2,000 products": `${round(100 * flaky.fetchedShare, 2)}% fetched, ${round(100 * flaky.failedShare)}% of requests failed`,
      "Three workers, rate 10, beside a hanging domain": `${round(workers.rate, 2)} requests a second, ${workers.probes} probe`,
    });

    const faults = {};
    for (const fault of Object.keys(FAULTS)) {
      const { resumeSeconds, products, observations, unreadable } = await runTrial(faultTrial, {
        fault,
        products: 2000,
        rate: 200,
      });
      faults[fault] = {
        "resumed after, s": round(resumeSeconds),
        lost: 2000 - products + unreadable,
        "recorded twice": observations - products,
      };
    }
    console.table(faults);
  });
}
