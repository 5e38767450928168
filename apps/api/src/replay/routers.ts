export const replayRouters = {};
