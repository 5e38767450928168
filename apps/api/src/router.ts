import { accessRouters } from "./access/routers";
import { alertRouters } from "./alerts/routers";
import { configRouter } from "./config/config-router";
import { crawlRouters } from "./crawl/routers";
import { replayRouters } from "./replay/routers";
import { router } from "./trpc";

export const appRouter = router({
  ...crawlRouters,
  ...alertRouters,
  ...replayRouters,
  ...accessRouters,
  config: configRouter,
});

export type AppRouter = typeof appRouter;
