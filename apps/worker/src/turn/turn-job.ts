import type { JobKind } from "../job-kind";

export function turnJob(concurrency: number): JobKind {
  return { queue: "turn", concurrency, everyMs: 500, findDue: async () => [], run: async () => {} };
}
