import { driftJob } from "../drift/drift-job";
import type { JobKind } from "../job-kind";

export const ALERT_JOBS: JobKind[] = [driftJob];
