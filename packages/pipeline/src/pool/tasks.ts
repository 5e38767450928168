import { compress } from "@crawldeck/archive/format/zstd";
import { readSitemapWindow } from "@crawldeck/core/sitemap/read-sitemap-window";
import { analysePage } from "./analyse-page";
import { PROBE_TASKS } from "./probe-tasks";
import { REPLAY_TASKS } from "./replay-tasks";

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
