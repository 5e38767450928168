export const alertRouters = {};
