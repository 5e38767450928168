export const crawlRouters = {};
