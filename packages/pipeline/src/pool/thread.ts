import { codeOf } from "@crawldeck/model/error-code";
import { Piscina } from "piscina";
import { ParseError } from "./parse-error";
import type { TaskMessage, TaskReply } from "./run-task";
import { stageBytes } from "./stage-bytes";

export interface ThreadOptions {
  /** A module whose default export is `runTasks`. */
  threadFile: string;
  taskTimeoutMs: number;
  threadMemoryMb: number;
}

const START_TIMEOUT_MS = 60_000;
const SHARED_BYTES = 8 * 1024 * 1024;
/** Half of V8's default, and still room for a usual page's tree. Any less, and trees are copied from collection to collection. */
const YOUNG_GENERATION_MB = 24;

/**
 * One parse thread, used until its first failure. Each has a Piscina of its own: a shared one replaces a dead thread
 * unseen, and when the replacement cannot start, its tasks wait for ever and would be taken for pages that hang.
 */
export class Thread {
  isAlive = true;
  private readonly shared = new SharedArrayBuffer(SHARED_BYTES);
  private readonly piscina: Piscina<TaskMessage[], TaskReply[]>;

  private constructor(private readonly options: ThreadOptions) {
    this.piscina = new Piscina({
      filename: options.threadFile,
      minThreads: 1,
      maxThreads: 1,
      atomics: "disabled",
      resourceLimits: { maxOldGenerationSizeMb: options.threadMemoryMb, maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
    });
    const onEnd = () => {
      this.isAlive = false;
    };
    this.piscina.on("error", onEnd).on("workerDestroy", onEnd);
  }

  /** Resolves once the thread has answered, so that a failure to start is never blamed on a page. */
  static async start(options: ThreadOptions): Promise<Thread> {
    const thread = new Thread(options);
    await thread.send([{ name: "ping", input: null }], START_TIMEOUT_MS);
    return thread;
  }

  /** Throws a ParseError when the input hangs or exhausts the thread. Any other error is the thread's own. */
  async run(messages: TaskMessage[]): Promise<TaskReply[]> {
    const { taskTimeoutMs, threadMemoryMb } = this.options;
    try {
      return await this.send(messages, taskTimeoutMs);
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      if (error.name === "AbortError") throw new ParseError(`Parsing took more than ${taskTimeoutMs / 1000} s`);
      const isExhausted = codeOf(error) === "ERR_WORKER_OUT_OF_MEMORY";
      throw isExhausted ? new ParseError(`Parsing needed more than ${threadMemoryMb} MB`) : error;
    }
  }

  async stop(): Promise<void> {
    this.isAlive = false;
    await this.piscina.destroy();
  }

  private async send(messages: TaskMessage[], timeoutMs: number): Promise<TaskReply[]> {
    const deadline = new AbortController();
    // After the process has been suspended, timers fire before the reply that is already waiting gets read.
    let timer = setTimeout(() => {
      timer = setTimeout(() => deadline.abort(), 1000);
    }, timeoutMs);
    try {
      return await this.piscina.run(stageBytes(messages, this.shared), { signal: deadline.signal });
    } catch (error) {
      void this.stop();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
}
