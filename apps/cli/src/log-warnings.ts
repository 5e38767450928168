import { format } from "node:util";
import type { Logger } from "pino";

/** Libraries warn through the console and Node through an event, both in plain text. Each warning becomes one line of the log. */
export function logWarnings(log: Logger): void {
  // BullMQ repeats its warnings for every connection.
  const told = new Set<string>();
  console.warn = (...parts: unknown[]) => {
    const message = format(...parts).replace(/\s+/g, " ");
    if (!told.has(message)) log.warn(message);
    told.add(message);
  };
  // Node's own listener is the one that prints.
  process.removeAllListeners("warning").on("warning", ({ name, message }) => console.warn(`${name}: ${message}`));
}
