import { tmpdir } from "node:os";
import { setFlagsFromString } from "node:v8";
import { openArchive } from "@crawldeck/archive/open-archive";
import { nameDatabaseIn } from "@crawldeck/db/server/explain-failure";
import { createBrowser } from "@crawldeck/fetch/browser/create-browser";
import { codeOf } from "@crawldeck/model/error-code";
import { messageOf } from "@crawldeck/model/input-error";
import { claimArchive } from "@crawldeck/pipeline/claim-archive";
import { createPool, type ParsePool } from "@crawldeck/pipeline/pool/create-pool";
import type { Services } from "@crawldeck/pipeline/services";
import { destination, type Logger, pino } from "pino";
import { logWarnings } from "./log-warnings";
import { openStore } from "./open-store";
import { readSettings, type Settings } from "./settings";
import { SHIPPED } from "./shipped-files";

export interface CliServices extends Services {
  settings: Settings;
  databaseUrl: string;
}

export function createLog(settings: Settings): Logger {
  const log = pino(
    {
      level: settings.logLevel ?? "info",
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    // A log on a full disk loses its lines, and the work goes on.
    destination({ fd: 2, sync: true, maxLength: 2 ** 20 }).on("error", () => {}),
  );
  logWarnings(log);
  return log;
}

/** Its threads start when they are first needed. */
export function createParsePool(settings: Settings, log: Logger): ParsePool {
  // The extractor meets ever new shapes of pages, and with deep inlining V8 spends seconds compiling it over and over.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=0");
  // Pages in passing count against a small heap's limit, and would set off a full collection every few of them.
  setFlagsFromString("--heap-growing-percent=100");
  // A page's tree outlives one collection, which makes V8 build all later trees in the old generation.
  setFlagsFromString("--no-allocation-site-pretenuring");
  return createPool({
    threadFile: SHIPPED.parseThread,
    threads: settings.parseThreads,
    taskTimeoutMs: settings.parseTimeoutMs,
    spool: {
      // The temporary directory comes second, because it is often memory itself.
      dirs: [settings.dataDir, tmpdir()],
      onDiskError: (error) =>
        console.warn(`Pages that wait for their turn stay in memory: ${codeOf(error) || messageOf(error)}`),
    },
    onFaultChange: (fault) =>
      log.warn(fault ? `The parse pool broke, so parsing runs inline: ${fault}` : "The parse pool is back."),
  });
}

/** Opens the database, the archive and the parse pool for a command, and closes them after it. */
export async function withServices<Result>(
  flags: { dataDir?: string },
  use: (services: CliServices) => Promise<Result>,
  claim = claimArchive,
): Promise<Result> {
  const settings = readSettings(flags);
  const log = createLog(settings);
  const { db, preparedDb, databaseUrl, close } = await openStore(settings);
  try {
    const pool = createParsePool(settings, log);
    const archive = await openArchive(settings.archive, pool);
    await claim({ db, archive, log });
    const { userAgent, queueCap, turnSlots, publicUrl = "http://127.0.0.1:3000" } = settings;
    const config = { userAgent, queueCap, turnSlots, publicUrl };
    const browser = createBrowser(settings.chromium, (message) => log.warn(message));
    return await use({ db, preparedDb, archive, pool, browser, log, config, settings, databaseUrl }).finally(() =>
      archive.close().finally(pool.close).finally(browser.close),
    );
  } catch (error) {
    throw nameDatabaseIn(error, databaseUrl);
  } finally {
    await close();
  }
}
