import { type SQL, sql } from "drizzle-orm";

/** Whether `lowered`, a text in lower case, holds each word of `text`. The user's % and _ are plain characters. */
export function hasEveryWord(lowered: SQL, text: string): SQL {
  const words = text.replaceAll("\0", "").normalize().trim().split(/\s+/).slice(0, 12);
  const tests = words.map((word) => sql`${lowered} like lower(${`%${word.replace(/[\\%_]/g, "\\$&")}%`})`);
  return sql.join(tests, sql` and `);
}
