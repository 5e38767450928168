export const REPLAY_TASKS = {};
