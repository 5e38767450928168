import { startSharedPostgres } from "../support/shared-postgres";

export async function withPostgres(use) {
  const stop = await startSharedPostgres();
  return use().finally(stop);
}

/** Runs a trial outside a test, and clears up after it. */
export async function runTrial(trial, options) {
  const cleanUps = [];
  try {
    return await trial((cleanUp) => cleanUps.unshift(cleanUp), options);
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}
