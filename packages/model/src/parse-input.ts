import type * as z from "zod";
import { InputError } from "./input-error";

/** The first thing wrong, as one line that starts with its place. */
export function describeIssue(error: z.ZodError): string {
  const [issue] = error.issues;
  if (!issue) return error.message;
  const message = (issue.code === "invalid_key" ? issue.issues[0]?.message : undefined) ?? issue.message;
  return issue.path.length > 0 ? `${issue.path.join(".")}: ${message}` : message;
}

export function parseInput<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value);
  if (!result.success) throw new InputError(describeIssue(result.error));
  return result.data;
}
