import { accessRouters } from "./access/routers";
import { alertRouters } from "./alerts/routers";
import { crawlRouters } from "./crawl/routers";
import { replayRouters } from "./replay/routers";
import { router } from "./trpc";

export const appRouter = router({ ...crawlRouters, ...alertRouters, ...replayRouters, ...accessRouters });

export type AppRouter = typeof appRouter;
