import { recordedHistory } from "../support/alerts/history";
import { createInstallation } from "../support/installation";
import { startSharedPostgres } from "../support/shared-postgres";

const PAGES_PER_DAY = 20_000;
const DAYS = 4;

/** Times the judging of one shop's days, one after another, on a real PostgreSQL. A later day must cost no more. */
export async function run() {
  const stopServer = await startSharedPostgres();
  const site = await createInstallation();
  try {
    const shop = await recordedHistory(site.db, "large.example", PAGES_PER_DAY);
    console.log("| Day | Pages judged a second | Size of the detector's state |\n| --- | --- | --- |");
    for (let day = 1; day <= DAYS; day++) {
      // A tenth of the prices move each day, and each move is a write.
      await shop.store(shop.day(DAYS + 1 - day, (n) => (n % 10 === 0 ? { price: `${10 + n + day}.00` } : {})));
      const startedMs = performance.now();
      await shop.judge();
      const rate = Math.round((PAGES_PER_DAY * 1000) / (performance.now() - startedMs));
      const [{ bytes }] = await site.sql`select length(state) as bytes from drift_progress`;
      console.log(`| ${day} | ${rate.toLocaleString("en")} | ${Math.round(bytes / 1000)} kB |`);
    }
  } finally {
    await site.close();
    await stopServer();
  }
}
