import { NotFoundError } from "@crawldeck/model/input-error";
import { eq, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { users } from "../schema/accounts";
import { loginOf } from "./login-of";

/** The first user is an admin and the last admin stays, so this also says whether there is an admin. */
export async function hasUsers(db: Db): Promise<boolean> {
  return (await db.select({ id: users.id }).from(users).limit(1)).length > 0;
}

export async function requireUser(db: Db, name: string) {
  const [user] = await db
    .select()
    .from(users)
    .where(eq(users.email, loginOf(name)));
  if (!user) throw new NotFoundError(`There is no user named ${name}.`);
  return user;
}

export async function listUsers(db: Db) {
  const rows = await db.select().from(users).orderBy(sql`lower(${users.name})`);
  return rows.map(({ name, role, createdAt, signedInAt }) => ({
    name,
    role,
    createdAt: createdAt.toISOString(),
    signedInAt: signedInAt?.toISOString() ?? null,
  }));
}
