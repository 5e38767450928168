import { watchJob } from "@crawldeck/pipeline/alerts/watch-job";
import type { JobKind } from "@crawldeck/pipeline/job-kind";
import { driftJob } from "../drift/drift-job";
import { notifyJob } from "../notify/notify-job";

export const ALERT_JOBS: JobKind[] = [driftJob, watchJob(), notifyJob];
