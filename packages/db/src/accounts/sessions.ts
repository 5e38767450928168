import { randomBytes } from "node:crypto";
import { eq, lt, sql } from "drizzle-orm";
import { audited } from "../audit/record";
import type { Db } from "../connect";
import { cookieKey, sessions, users } from "../schema/accounts";

export async function ensureCookieKey(db: Db): Promise<string> {
  for (;;) {
    const [row] = await db.select().from(cookieKey);
    if (row) return row.key;
    await db
      .insert(cookieKey)
      .values({ key: randomBytes(32).toString("base64url") })
      .onConflictDoNothing();
  }
}

export async function recordSignIn(db: Db, user: { id: string; name: string }, address: string): Promise<void> {
  await audited(db, { by: user.name, action: "account.signIn", details: { address } }, async (tx) => {
    await tx.update(users).set({ signedInAt: sql`now()` }).where(eq(users.id, user.id));
    await tx.delete(sessions).where(lt(sessions.expiresAt, sql`now()`));
  });
}
