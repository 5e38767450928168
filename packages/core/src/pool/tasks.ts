import { analysePage } from "../analyse/analyse-page";
import { readSitemapWindow } from "../analyse/read-sitemap-window";
import { PROBE_TASKS } from "../probe/tasks";
import { REPLAY_TASKS } from "../replay/tasks";
import { compress } from "./zstd";

/** What the parse pool can run. Inputs and results cross threads, so they must be structured-cloneable. */
export const TASKS = {
  ping: (_: null) => true,
  analysePage,
  readSitemapWindow,
  compress,
  ...PROBE_TASKS,
  ...REPLAY_TASKS,
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
