import { InputError, messageOf } from "@crawldeck/model/input-error";
import { TASKS, type TaskName } from "./tasks";

export interface TaskMessage {
  name: TaskName;
  input: unknown;
}

export type TaskReply = { value: unknown; durationMs: number } | { error: string; isInputError: boolean };

/** A task's own failure is a value, so that a rejection always means that the thread failed. */
export async function runTask({ name, input }: TaskMessage): Promise<TaskReply> {
  const startedAt = performance.now();
  try {
    const value = await (TASKS[name] as (input: unknown) => unknown)(input);
    return { value, durationMs: performance.now() - startedAt };
  } catch (error) {
    return { error: messageOf(error), isInputError: error instanceof InputError };
  }
}

export async function runTasks(messages: readonly TaskMessage[]): Promise<TaskReply[]> {
  const replies: TaskReply[] = [];
  for (const message of messages) replies.push(await runTask(message));
  return replies;
}
