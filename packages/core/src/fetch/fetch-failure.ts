import { messageOf } from "../model/input-error";

export type FailureCause =
  "timeout" | "connect" | "dns" | "tls" | "bad-response" | "too-large" | "private-address" | "proxy" | "aborted";

/** Carries a cause from the place that knows it, through undici, to the fetch's result. */
export class FetchFailure extends Error {
  constructor(
    readonly reason: FailureCause,
    message: string,
  ) {
    super(message);
  }
}

export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** `fallback` is the cause that fits the step at which an error of no known kind arose. */
export function toFailure(error: unknown, fallback: FailureCause): FetchFailure {
  if (error instanceof FetchFailure) return error;
  const code = codeOf(error);
  const message = messageOf(error).trim() || code;
  if (code === "ENOTFOUND" || code.startsWith("EAI_")) return new FetchFailure("dns", message);
  if (code === "ETIMEDOUT") return new FetchFailure("timeout", message);
  if (/SSL|TLS|CERT|UNABLE_TO_|INVALID_CA|EPROTO$/.test(code)) return new FetchFailure("tls", message);
  const isMalformed =
    code === "UND_ERR_HEADERS_OVERFLOW" || (error instanceof Error && error.name === "HTTPParserError");
  return new FetchFailure(isMalformed ? "bad-response" : fallback, message);
}
