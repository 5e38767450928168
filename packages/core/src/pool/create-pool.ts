import { availableParallelism } from "node:os";
import { setImmediate as yieldToLoop } from "node:timers/promises";
import pLimit from "p-limit";
import { Piscina } from "piscina";
import { InputError, messageOf } from "../model/input-error";
import { runTask, type TaskMessage, type TaskReply } from "./run-task";
import type { TaskInput, TaskName, TaskOutput } from "./tasks";

/** The input defeated the parser: it threw, hung or ran out of memory. */
export class ParseError extends InputError {
  override readonly name = "ParseError";
}

export interface ParsePool {
  /** Throws a ParseError, or the task's own InputError. */
  run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
  ): Promise<{ value: TaskOutput<Name>; where: "pool" | "inline"; durationMs: number }>;
  /** True while so much waits to be parsed that fetching should wait too. */
  isBehind(): boolean;
  /** Why tasks run inline, or null while the threads work. */
  fault(): string | null;
  close(): Promise<void>;
}

export interface PoolOptions {
  /** A module whose default export is `runTask`. */
  threadFile: string;
  threads?: number;
  taskTimeoutMs?: number;
  threadMemoryMb?: number;
  onFaultChange?(fault: string | null): void;
}

const MAX_WAITING_BYTES = 24 * 1024 * 1024;
const MAX_WAITING_TASKS = 1024;
const RESTART_AFTER_MS = 2000;

export function createPool(options: PoolOptions): ParsePool {
  const { threads = Math.min(availableParallelism(), 8), taskTimeoutMs = 30_000, threadMemoryMb = 768 } = options;
  // Tasks wait here and not in Piscina, so that a task's deadline starts when a thread takes it.
  const onThread = pLimit(threads);
  const onLoop = pLimit(1);
  const waiting = { bytes: 0, tasks: 0 };
  let piscina: Piscina<TaskMessage, TaskReply> | null = null;
  let fault: string | null = null;
  let restart: NodeJS.Timeout | undefined;
  let isClosed = false;

  function startThreads(): Piscina<TaskMessage, TaskReply> {
    const started = new Piscina<TaskMessage, TaskReply>({
      filename: options.threadFile,
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: 60_000,
      atomics: "disabled",
      resourceLimits: { maxOldGenerationSizeMb: threadMemoryMb },
    });
    return started.on("error", (error) => started === piscina && breakDown(error));
  }

  function breakDown(error: unknown): void {
    if (isClosed) return;
    void piscina?.destroy().catch(() => {});
    piscina = null;
    const wasWorking = fault === null;
    fault = messageOf(error);
    if (wasWorking) options.onFaultChange?.(fault);
    clearTimeout(restart);
    restart = setTimeout(tryRestart, RESTART_AFTER_MS).unref();
  }

  async function tryRestart(): Promise<void> {
    try {
      piscina = startThreads();
      await piscina.run({ name: "ping", input: null }, { signal: AbortSignal.timeout(taskTimeoutMs) });
      fault = null;
      options.onFaultChange?.(null);
    } catch (error) {
      breakDown(error);
    }
  }

  /** Null when the pool itself failed, which says nothing against the input. */
  async function tryThread(message: TaskMessage): Promise<TaskReply | null> {
    if (fault !== null || isClosed) return null;
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), taskTimeoutMs);
    let used = piscina;
    try {
      used = piscina ??= startThreads();
      return await used.run(message, { signal: deadline.signal });
    } catch (error) {
      if (deadline.signal.aborted) throw new ParseError(`parsing took more than ${taskTimeoutMs / 1000} s`);
      if (isOutOfMemory(error)) throw new ParseError(`parsing needed more than ${threadMemoryMb} MB`);
      if (used === piscina) breakDown(error);
      return null;
    } finally {
      clearTimeout(timer);
    }
  }

  /** One task at a time, yielding in between, or job locks would expire. */
  function runInline(message: TaskMessage): Promise<TaskReply> {
    return onLoop(() => yieldToLoop().then(() => runTask(message)));
  }

  return {
    async run<Name extends TaskName>(name: Name, input: TaskInput<Name>) {
      const bytes = bodyBytes(input);
      waiting.bytes += bytes;
      waiting.tasks += 1;
      try {
        const threaded = await onThread(() => tryThread({ name, input }));
        const reply = threaded ?? (await runInline({ name, input }));
        if ("error" in reply) throw new (reply.isInputError ? InputError : ParseError)(reply.error);
        const where = threaded ? ("pool" as const) : ("inline" as const);
        return { value: reply.value as TaskOutput<Name>, where, durationMs: reply.durationMs };
      } finally {
        waiting.bytes -= bytes;
        waiting.tasks -= 1;
      }
    },
    isBehind: () => waiting.bytes > MAX_WAITING_BYTES || waiting.tasks > MAX_WAITING_TASKS,
    fault: () => fault,
    async close() {
      isClosed = true;
      clearTimeout(restart);
      await piscina?.destroy();
    },
  };
}

function isOutOfMemory(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "ERR_WORKER_OUT_OF_MEMORY";
}

function bodyBytes(input: unknown): number {
  const hasBody = typeof input === "object" && input !== null && "body" in input;
  return hasBody && input.body instanceof Uint8Array ? input.body.byteLength : 0;
}
