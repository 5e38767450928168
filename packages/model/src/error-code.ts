/** A system's or a library's code for an error, such as `ENOENT`, or "" when it has none. */
export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}
