export const FAILURE_CAUSES = [
  "timeout",
  "connect",
  "dns",
  "tls",
  "bad-response",
  "server-error",
  "blocked",
  "throttled",
  "client-error",
  "too-large",
  "private-address",
  "proxy",
  "redirect-loop",
  "parse",
  "archive",
] as const;
export type FailureCause = (typeof FAILURE_CAUSES)[number];

export interface Failure {
  cause: FailureCause;
  message: string;
}
