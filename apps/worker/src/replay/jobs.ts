import type { JobKind } from "../job-kind";

export const REPLAY_JOBS: JobKind[] = [];
