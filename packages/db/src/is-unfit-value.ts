import postgres from "postgres";

/** PostgreSQL refused a value itself: a NUL in text, or a number or a date out of range. */
export function isUnfitValue(error: unknown): boolean {
  if (error instanceof postgres.PostgresError)
    return ["22003", "22007", "22008", "22009", "22021", "22P05"].includes(error.code);
  return error instanceof Error && isUnfitValue(error.cause);
}
