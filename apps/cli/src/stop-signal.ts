import { isStartedByNpm } from "./settings";

export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const FIRST_PARENT = process.ppid;
const DEADLINE_MS = 15_000;
/** npm passes Ctrl-C on to a child that has already had it from the terminal. */
const ECHO_MS = 1000;

let isHandled = false;

/** Whether the command winds down by itself. The listeners cannot tell, since libraries add some that end the process. */
export const handlesStop = () => isHandled;

/** Aborts on Ctrl-C or SIGTERM. A second one, or a stop that takes too long, ends the process at once. */
export function stopSignal(): AbortSignal {
  isHandled = true;
  const stopping = new AbortController();
  let askedAt = Number.POSITIVE_INFINITY;
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => {
      if (Date.now() > askedAt + ECHO_MS) process.exit(1);
      askedAt = Math.min(askedAt, Date.now());
      setTimeout(() => process.exit(1), DEADLINE_MS).unref();
      stopping.abort();
    });
  }
  if (isStartedByNpm()) stopWithParent();
  return stopping.signal;
}

/** The user knows npm's process id and not ours, and npm cannot pass a kill -9 on. */
function stopWithParent(): void {
  const watch = setInterval(() => {
    if (process.ppid === FIRST_PARENT) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, 500).unref();
}
