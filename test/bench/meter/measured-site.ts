import { joinPostgres } from "@crawldeck/cli/postgres/join-postgres";
import { layoutOf, readAccess } from "@crawldeck/cli/postgres/layout";
import { connect } from "@crawldeck/db/connect";
import { startCrawl } from "@crawldeck/pipeline/crawl/start-crawl";
import postgres from "postgres";
import { createInstallation } from "../../support/installation";
import { metered } from "./metered";
import { familyCpuMs, peakResidentMb } from "./processes";

/** A new installation as it ships, whose embedded PostgreSQL is already running and is measured with each command. */
export async function measuredSite(onFinished) {
  const site = await createInstallation(onFinished, { embedded: true });
  const server = await joinPostgres(site.dataDir);
  const sql = postgres(server.url, { max: 1 });
  onFinished(() => sql.end().then(server.leave));
  await site.succeed("migrate");
  const { keeper } = await readAccess(layoutOf(site.dataDir));

  async function measure(args, { env = {}, preloads = [], onStart = undefined } = {}) {
    const before = familyCpuMs(keeper.pid);
    const used = await metered((meter) => {
      const command = site.spawn(args, { ...meter, ...env });
      onStart?.(command);
      return command.done;
    }, preloads);
    if (used.result.status !== 0) throw new Error(`crawldeck ${args[0]} failed: ${used.result.stderr}`);
    const postgresCpuMs = familyCpuMs(keeper.pid) - before;
    return { ...used, postgresCpuMs, peakMb: used.peakMb + peakResidentMb(keeper.pid) };
  }

  /** Queues a crawl for a worker to take. */
  async function queue(crawl) {
    const { db, close } = connect(server.url, 1);
    await startCrawl(db, crawl).finally(close);
  }

  const readSizes = () => sql`
    select (pg_current_wal_lsn() - '0/0')::float8 as wal, pg_database_size(current_database())::float8 as database,
      (select count(*)::int from products) as products`;
  const [empty] = await readSizes();
  async function written() {
    const [{ wal, database, products }] = await readSizes();
    return { walBytes: wal - empty.wal, databaseBytes: database - empty.database, products };
  }
  return { ...site, sql, measure, queue, written };
}
