import { InputError, NotFoundError } from "@crawldeck/model/input-error";
import { noFieldCounts, type ReplayScope } from "@crawldeck/model/replay";
import { fieldsOf, type Rules } from "@crawldeck/model/rules";
import type { Db } from "../connect";
import type { Domain } from "../domains/find";
import { findRules } from "../rules/find";
import { replays } from "../schema/replays";
import { newLease } from "./lease";
import { measureScope } from "./scope";

export interface ReplayRequest {
  scope: ReplayScope;
  /** A published version, 0 for no rules at all, or a checked draft. The default is the current version. */
  rules?: number | Rules;
  author: string;
  /** The caller runs it itself, so workers leave it alone for as long as it does. */
  isAttended?: boolean;
}

/** Returns the new replay's id. Its rules are copied, so a later publication does not change it halfway. */
export async function createReplay(db: Db, domain: Domain, request: ReplayRequest): Promise<number> {
  const { scope, author, rules: choice = domain.rulesVersion ?? 0 } = request;
  const isDraft = typeof choice === "object";
  const rulesVersion = isDraft || choice === 0 ? null : choice;
  const rules = isDraft ? choice : await findRules(db, domain.id, rulesVersion);
  if (rulesVersion !== null && !rules) throw new NotFoundError(`${domain.name} has no rules version ${rulesVersion}.`);
  // Every page lacks a misspelt field, so it would select them all.
  if (scope.missing && !fieldsOf(rules).some(({ key }) => key === scope.missing)) {
    throw new InputError(`The rules to replay on ${domain.name} define no field ${scope.missing}.`);
  }

  const [row] = await db
    .insert(replays)
    .values({
      ...(await measureScope(db, domain.id, scope)),
      domainId: domain.id,
      state: "queued",
      fields: noFieldCounts(fieldsOf(rules).map(({ key }) => key)),
      leasedUntil: request.isAttended ? newLease : null,
      ...{ scope, author, rules, rulesVersion, isDraft },
    })
    .returning({ id: replays.id });
  if (!row) throw new Error("The replay was not stored.");
  return row.id;
}
