import { availableParallelism, tmpdir } from "node:os";
import { setImmediate as yieldToLoop } from "node:timers/promises";
import { BodyBudget, type Hold } from "@crawldeck/fetch/body-budget";
import type { SpoolOptions } from "@crawldeck/fetch/spool";
import { InputError, messageOf } from "@crawldeck/model/input-error";
import pLimit from "p-limit";
import { batchTasks } from "./batch-tasks";
import { ParseError } from "./parse-error";
import { runTask, type TaskMessage, type TaskReply } from "./run-task";
import type { TaskInput, TaskName, TaskOutput } from "./tasks";
import { Thread } from "./thread";

export interface ParsePool {
  /** Throws a ParseError, or the task's own InputError. */
  run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
  ): Promise<{ value: TaskOutput<Name>; where: "pool" | "inline"; durationMs: number }>;
  /** Gives `work` its part of the process's budget for bodies, for as long as it fetches, archives and parses one. */
  holding<Result>(work: (hold: Hold) => Promise<Result>): Promise<Result>;
  /** Starts the first threads now, so that the first pages need not wait for them. */
  warmUp(): void;
  /** True while so much waits to be archived and parsed that fetching should wait too. */
  isBehind(): boolean;
  /** Why tasks run inline, or null while the threads work. */
  fault(): string | null;
  close(): Promise<void>;
}

export interface PoolOptions {
  /** A module whose default export is `runTasks`. */
  threadFile: string;
  threads?: number;
  taskTimeoutMs?: number;
  threadMemoryMb?: number;
  /** For bodies that wait for room. */
  spool?: SpoolOptions;
  onFaultChange?(fault: string | null): void;
}

const RESTART_AFTER_MS = 2000;
/** What one page needs: it is parsed and compressed side by side. */
const WARM_THREADS = 2;

export function createPool(options: PoolOptions): ParsePool {
  const { threads = Math.min(availableParallelism(), 8), taskTimeoutMs = 30_000, threadMemoryMb = 768 } = options;
  const threadOptions = { threadFile: options.threadFile, taskTimeoutMs, threadMemoryMb };
  const onThread = batchTasks(threads, tryThread);
  const onLoop = pLimit(1);
  const budget = new BodyBudget(threads, options.spool ?? { dirs: [tmpdir()] });
  const idle: Thread[] = [];
  let fault: string | null = null;
  let restart: NodeJS.Timeout | undefined;
  let isClosed = false;

  function setFault(next: string | null): void {
    if ((fault === null) !== (next === null)) options.onFaultChange?.(next);
    fault = next;
    clearTimeout(restart);
    if (next !== null && !isClosed) restart = setTimeout(tryRestart, RESTART_AFTER_MS).unref();
  }

  function tryRestart(): Promise<void> {
    return Thread.start(threadOptions).then(
      (thread) => {
        putBack(thread);
        setFault(null);
      },
      (error) => setFault(messageOf(error)),
    );
  }

  async function takeThread(): Promise<Thread> {
    for (let thread = idle.pop(); thread; thread = idle.pop()) {
      if (thread.isAlive) return thread;
      void thread.stop();
    }
    return Thread.start(threadOptions);
  }

  function putBack(thread: Thread): void {
    if (isClosed || idle.length >= threads) void thread.stop();
    else idle.push(thread);
  }

  /** Null when the pool itself failed, which says nothing against the input. */
  async function tryThread(messages: TaskMessage[]): Promise<TaskReply[] | null> {
    if (fault !== null || isClosed) return null;
    try {
      const thread = await takeThread();
      const replies = await thread.run(messages);
      putBack(thread);
      return replies;
    } catch (error) {
      if (error instanceof ParseError) throw error;
      setFault(messageOf(error));
      return null;
    }
  }

  /** One task at a time, yielding in between, or job locks would expire. */
  function runInline(message: TaskMessage): Promise<TaskReply> {
    return onLoop(() => yieldToLoop().then(() => runTask(message)));
  }

  return {
    async run<Name extends TaskName>(name: Name, input: TaskInput<Name>) {
      const threaded = await onThread({ name, input });
      const reply = threaded ?? (await runInline({ name, input }));
      if ("error" in reply) throw new (reply.isInputError ? InputError : ParseError)(reply.error);
      const where = threaded ? ("pool" as const) : ("inline" as const);
      return { value: reply.value as TaskOutput<Name>, where, durationMs: reply.durationMs };
    },
    holding: (work) => budget.holding(work),
    warmUp() {
      for (let n = 0; n < Math.min(threads, WARM_THREADS); n++) onThread({ name: "ping", input: null }).catch(() => {});
    },
    isBehind: () => budget.isBehind(),
    fault: () => fault,
    async close() {
      isClosed = true;
      clearTimeout(restart);
      await Promise.all(idle.splice(0).map((thread) => thread.stop()));
    },
  };
}
