/**
 * A failure that the user can mend. Its message names the cause and the remedy,
 * and is shown as it is, with no stack trace.
 */
export class InputError extends Error {
  override readonly name: string = "InputError";
}

export class NotFoundError extends InputError {
  override readonly name = "NotFoundError";
}

export class ForbiddenError extends InputError {
  override readonly name = "ForbiddenError";
}

/** The innermost message, since drivers wrap the useful one in their own. */
export function messageOf(error: unknown): string {
  if (error instanceof AggregateError && error.errors.length > 0) return messageOf(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  return error.cause instanceof Error && !(error instanceof InputError) ? messageOf(error.cause) : error.message;
}
