import { constants, getPriority, setPriority } from "node:os";

// Only Linux gives a thread a priority of its own. With all cores parsing, the event loop then need not wait for one.
if (process.platform === "linux") setPriority(Math.min(getPriority() + 5, constants.priority.PRIORITY_LOW));

export { runTasks as default } from "@crawldeck/pipeline/pool/run-task";
