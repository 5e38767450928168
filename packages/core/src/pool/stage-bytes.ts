import type { TaskMessage } from "./run-task";

/** The tasks of every page. Neither keeps its input, nor returns a part of it. */
const STAGED_TASKS: ReadonlySet<string> = new Set(["analysePage", "compress"]);

/**
 * Moves the tasks' bytes into memory that their thread shares, as far as they fit. A cloned body is copied twice, and
 * every few of them make the thread collect its whole heap. The memory must not be reused before the reply.
 */
export function stageBytes(messages: readonly TaskMessage[], shared: SharedArrayBuffer): TaskMessage[] {
  let used = 0;
  function stage(value: unknown): unknown {
    if (!(value instanceof Uint8Array) || used + value.length + 8 > shared.byteLength) return value;
    const staged = new Uint8Array(shared, used, value.length);
    staged.set(value);
    // Shared memory is copied a byte at a time unless both ends are aligned.
    used += Math.ceil(value.length / 8) * 8;
    return staged;
  }
  return messages.map((message) => {
    if (!STAGED_TASKS.has(message.name)) return message;
    const members = Object.entries(message.input as object).map(([name, value]) => [name, stage(value)]);
    return { ...message, input: Object.fromEntries(members) };
  });
}
