import type postgres from "postgres";

/** A kept plan may date from when its tables were empty, so it must not read one whole. */
const PLAN_SETTINGS =
  "select set_config('plan_cache_mode', 'force_generic_plan', true), set_config('enable_seqscan', 'off', true)";

/**
 * The same pool, with transactions whose statements each connection parses and plans only once, which costs more than
 * running them on a few rows. The driver names a statement by its text, so the text must not vary with the data.
 *
 * Drizzle's `.prepare()` exists for its query builders alone, and most of a commit is raw SQL.
 */
export function keepingPlans(pool: postgres.Sql): postgres.Sql {
  const begin = (work: (tx: postgres.TransactionSql) => unknown) =>
    pool.begin(async (tx) => {
      const unsafe = (text: string, parameters: postgres.ParameterOrJSON<never>[]) =>
        tx.unsafe(text, parameters, { prepare: true, simple: false });
      await unsafe(PLAN_SETTINGS, []);
      return work(withMethods(tx, { unsafe }));
    });
  return withMethods(pool, { begin });
}

/** Leaves the client itself as it is. */
function withMethods<Client extends object>(client: Client, methods: object): Client {
  return Object.assign(Object.create(client), methods);
}
