import { InputError, NotFoundError } from "@crawldeck/model/input-error";
import type { Rules } from "@crawldeck/model/rules";
import { eq, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { domains, ruleVersions } from "../schema/domains";
import { findRules } from "./find";

export interface Publication {
  author: string;
  note?: string | null;
  /** The version that the author began from, 0 for none. Publishing is refused when a colleague came in between. */
  basedOn?: number;
  /** When the rules took effect, for a history that is being loaded. The default is now. */
  at?: Date;
}

/** Stores checked rules as the domain's next version, which a running crawl takes up at its next commit. */
export async function publishRules(
  db: Db,
  domainId: number,
  rules: Rules,
  { author, note, basedOn, at }: Publication,
): Promise<number> {
  return db.transaction(async (tx) => {
    const [row] = await tx
      .update(domains)
      .set({ rulesVersion: sql`coalesce(${domains.rulesVersion}, 0) + 1` })
      .where(eq(domains.id, domainId))
      .returning({ version: domains.rulesVersion });
    if (!row?.version) throw new NotFoundError("That domain has been removed.");
    if (basedOn !== undefined && basedOn !== row.version - 1) {
      throw new InputError(`Version ${row.version - 1} was published while you were editing. Start again from it.`);
    }
    await tx.insert(ruleVersions).values({ domainId, version: row.version, rules, author, note, createdAt: at });
    return row.version;
  });
}

/** Publishes an earlier version again, so that the history only grows. Version 0 has no rules. */
export async function rollBackRules(
  db: Db,
  domainId: number,
  version: number,
  publication: Publication,
): Promise<number> {
  const rules = version === 0 ? { fields: {} } : await findRules(db, domainId, version);
  if (!rules) throw new NotFoundError(`The domain has no rules version ${version}.`);
  return publishRules(db, domainId, rules, { ...publication, note: publication.note ?? `Back to version ${version}` });
}
