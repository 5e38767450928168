import { eq, lt, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { signInAttempts } from "../schema/accounts";

export interface Attempt {
  login: string;
  address: string;
}

const WINDOW_MINUTES = 15;

/** Narrowest first. A refused attempt counts no further, so one address cannot lock a user out of all the others. */
function limitsOf({ login, address }: Attempt) {
  return [
    { key: `${login} ${address}`, login, most: 5 },
    { key: address, login: null, most: 50 },
    { key: login, login, most: 100 },
  ] as const;
}

/**
 * Counts an attempt before its password is checked, so that guesses sent together cannot pass the limit.
 * Returns how long a refused one has to wait, or null.
 */
export async function countAttempt(db: Db, attempt: Attempt): Promise<number | null> {
  await db.delete(signInAttempts).where(lt(signInAttempts.forgottenAt, sql`now()`));
  for (const { key, login, most } of limitsOf(attempt)) {
    const [row] = await db
      .insert(signInAttempts)
      .values({ key, login, count: 1, forgottenAt: sql`now() + make_interval(mins => ${WINDOW_MINUTES})` })
      .onConflictDoUpdate({ target: signInAttempts.key, set: { count: sql`${signInAttempts.count} + 1` } })
      .returning({
        count: signInAttempts.count,
        waitMs: sql<number>`extract(epoch from forgotten_at - now())::float8 * 1000`,
      });
    if (row && row.count > most) return row.waitMs;
  }
  return null;
}

/** The password was right. Other guesses from the address, or at the name, stay counted. */
export async function forgiveAttempt(db: Db, attempt: Attempt): Promise<void> {
  const [own, ...shared] = limitsOf(attempt);
  await db.delete(signInAttempts).where(eq(signInAttempts.key, own.key));
  for (const { key } of shared) {
    await db.update(signInAttempts).set({ count: sql`count - 1` }).where(eq(signInAttempts.key, key));
  }
}
