import { createHash, randomBytes } from "node:crypto";
import type { NewToken } from "@crawldeck/model/account";
import { InputError, NotFoundError } from "@crawldeck/model/input-error";
import { type Actor, hasRole, lesserRole } from "@crawldeck/model/role";
import { and, desc, eq, inArray, sql } from "drizzle-orm";
import { audited } from "../audit/record";
import type { Db } from "../connect";
import { apiTokens, users } from "../schema/accounts";
import { takeLock } from "../take-lock";
import { requireUser } from "./find-users";

/** A token is 256 random bits, so a slow hash would add nothing. */
const digest = (token: string) => createHash("sha256").update(token).digest("hex");

/** Returns the token, which is stored nowhere. */
export async function createToken(db: Db, wanted: NewToken & { owner: string; by: string }) {
  const { name, only, days, owner, by } = wanted;
  const role = only ? "operator" : wanted.role;
  const token = `cdk_${randomBytes(32).toString("base64url")}`;
  const describe = (owner: string) => ({
    by,
    action: "tokens.create",
    target: name,
    details: { owner, role, only, days },
  });
  await audited(db, describe, async (tx) => {
    const user = await requireUser(tx, owner);
    if (!hasRole(user.role, role))
      throw new InputError(`A token cannot be above its owner's role, which is ${user.role}.`);
    await takeLock(tx, "tokens");
    const isRepeat = sql`user_id = ${user.id} and name = ${name} and created_at > now() - interval '5 seconds'`;
    if ((await tx.$count(apiTokens, isRepeat)) > 0) throw new InputError(`A token named ${name} was made just now.`);
    const expiresAt = days === null ? null : sql`now() + make_interval(days => ${days})`;
    await tx.insert(apiTokens).values({ userId: user.id, name, role, purpose: only, sha256: digest(token), expiresAt });
    return user.name;
  });
  return token;
}

function ownedBy(db: Db, owner: string | undefined) {
  if (owner === undefined) return undefined;
  return inArray(apiTokens.userId, db.select({ id: users.id }).from(users).where(eq(users.name, owner)));
}

/** Everybody's, unless an owner is named. */
export async function listTokens(db: Db, owner?: string) {
  const rows = await db
    .select()
    .from(apiTokens)
    .innerJoin(users, eq(users.id, apiTokens.userId))
    .where(ownedBy(db, owner))
    .orderBy(desc(apiTokens.id));
  return rows.map(({ api_tokens: token, users: user }) => ({
    id: token.id,
    name: token.name,
    owner: user.name,
    role: lesserRole(token.role, user.role),
    only: token.purpose,
    createdAt: token.createdAt.toISOString(),
    expiresAt: token.expiresAt?.toISOString() ?? null,
    usedAt: token.usedAt?.toISOString() ?? null,
  }));
}

/** With `owner`, only a token of that user. */
export async function revokeToken(
  db: Db,
  { id, owner, by }: { id: number; owner?: string; by: string },
): Promise<void> {
  const describe = (target: string) => ({ by, action: "tokens.revoke", target, details: { id } });
  await audited(db, describe, async (tx) => {
    const [token] = await tx
      .delete(apiTokens)
      .where(and(eq(apiTokens.id, id), ownedBy(tx, owner)))
      .returning();
    if (!token) throw new NotFoundError(`There is no token ${id}.`);
    return token.name;
  });
}

/** Who acts with this token, at no more than its owner's role of today. Its use is noted once a minute. */
export async function findTokenActor(db: Db, token: string): Promise<(Actor & { user: string }) | null> {
  const [found] = await db
    .select({ token: apiTokens, user: users, isNoted: sql<boolean | null>`used_at > now() - interval '1 minute'` })
    .from(apiTokens)
    .innerJoin(users, eq(users.id, apiTokens.userId))
    .where(and(eq(apiTokens.sha256, digest(token)), sql`coalesce(expires_at > now(), true)`));
  if (!found) return null;
  const { id, name, role, purpose } = found.token;
  if (!found.isNoted) await db.update(apiTokens).set({ usedAt: sql`now()` }).where(eq(apiTokens.id, id));
  return {
    name: `${found.user.name} (token ${name})`,
    role: lesserRole(role, found.user.role),
    ...(purpose && { only: purpose }),
    user: found.user.name,
  };
}
