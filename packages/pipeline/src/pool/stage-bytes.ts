import type { TaskMessage } from "./run-task";

/** The tasks of every page. Neither keeps its input, nor returns a part of it. */
const STAGED_TASKS: ReadonlySet<string> = new Set(["analysePage", "compress"]);

/**
 * Moves the tasks' bytes into memory that their thread shares, as far as they fit, and joins a list of parts.
 * A cloned body is copied twice, and every few of them make the thread collect its whole heap.
 * The memory must not be reused before the reply.
 */
export function stageBytes(messages: readonly TaskMessage[], shared: SharedArrayBuffer): TaskMessage[] {
  let used = 0;
  function join(parts: readonly Uint8Array[]): Uint8Array | null {
    const length = parts.reduce((sum, part) => sum + part.length, 0);
    if (used + length > shared.byteLength) return null;
    const joined = Buffer.from(shared, used, length);
    let offset = 0;
    for (const part of parts) {
      // Unlike `set`, which copies unaligned shared memory a byte at a time.
      if (part.length > 0) joined.fill(part, offset, offset + part.length);
      offset += part.length;
    }
    used += Math.ceil(length / 8) * 8;
    return joined;
  }
  function stage(value: unknown): unknown {
    if (value instanceof Uint8Array) return join([value]) ?? value;
    const joined =
      Array.isArray(value) && value.length > 0 && value.every((part) => part instanceof Uint8Array) && join(value);
    return joined ? [joined] : value;
  }
  return messages.map((message) => {
    if (!STAGED_TASKS.has(message.name)) return message;
    const members = Object.entries(message.input as object).map(([name, value]) => [name, stage(value)]);
    return { ...message, input: Object.fromEntries(members) };
  });
}
