import { InputError, NotFoundError } from "@crawldeck/model/input-error";
import { noFieldCounts, type ReplayScope } from "@crawldeck/model/replay";
import { fieldsOf, type Rules } from "@crawldeck/model/rules";
import { sql } from "drizzle-orm";
import type { Db } from "../connect";
import type { Domain } from "../domains/find";
import { findRules } from "../rules/find";
import { replays } from "../schema/replays";
import { findSupply } from "../supplies/supply";
import { takeLock } from "../take-lock";
import { newLease } from "./lease";
import { measureScope } from "./scope";

export interface ReplayRequest {
  scope: ReplayScope;
  /** A published version, 0 for no rules at all, or a checked draft. The default is the current version. */
  rules?: number | Rules;
  author: string;
  /** The caller runs it itself, so workers leave it alone for as long as it does. */
  isAttended?: boolean;
  /** Answers with the replay that the author has just started alike, while that has not ended. Needs a transaction. */
  joinsTwin?: boolean;
}

/** Returns the new replay's id. Its rules are copied, so a later publication does not change it halfway. */
export async function createReplay(db: Db, domain: Domain, request: ReplayRequest): Promise<number> {
  const { scope, author, rules: choice = domain.rulesVersion ?? 0 } = request;
  const isDraft = typeof choice === "object";
  const rulesVersion = isDraft || choice === 0 ? null : choice;
  const rules = isDraft ? choice : await findRules(db, domain.id, rulesVersion);
  if (rulesVersion !== null && !rules) throw new NotFoundError(`${domain.name} has no rules version ${rulesVersion}.`);
  const fields = fieldsOf(rules, (await findSupply(db, domain.id))?.customFields).map(({ key }) => key);
  // Every page lacks a misspelt field, so it would select them all.
  if (scope.missing && !fields.includes(scope.missing)) {
    throw new InputError(`The rules to replay on ${domain.name} define no field ${scope.missing}.`);
  }

  if (request.joinsTwin) {
    await takeLock(db, `replay of ${domain.id}`);
    const isTwin = sql`domain_id = ${domain.id} and author = ${author} and is_draft = ${isDraft}
      and scope = ${JSON.stringify(scope)}::jsonb and coalesce(rules, 'null') = ${JSON.stringify(rules ?? null)}::jsonb
      and state in ('queued', 'running') and created_at > now() - interval '1 minute'`;
    const [twin] = await db.select({ id: replays.id }).from(replays).where(isTwin);
    if (twin) return twin.id;
  }

  const [row] = await db
    .insert(replays)
    .values({
      ...(await measureScope(db, domain.id, scope)),
      domainId: domain.id,
      state: "queued",
      fields: noFieldCounts(fields),
      leasedUntil: request.isAttended ? newLease : null,
      ...{ scope, author, rules, rulesVersion, isDraft },
    })
    .returning({ id: replays.id });
  if (!row) throw new Error("The replay was not stored.");
  return row.id;
}
