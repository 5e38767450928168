import { driftJob } from "../drift/drift-job";
import type { JobKind } from "../job-kind";
import { notifyJob } from "../notify/notify-job";
import { watchJob } from "./watch-job";

export const ALERT_JOBS: JobKind[] = [driftJob, watchJob(), notifyJob];
