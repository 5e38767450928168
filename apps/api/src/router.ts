import { accessRouters } from "./access/routers";
import { alertsRouter, silencesRouter } from "./alerts/alerts-router";
import { backfillsRouter } from "./backfill/backfills-router";
import { capturesRouter, pricesRouter } from "./captures/captures-router";
import { configRouter } from "./config/config-router";
import { crawlRouters } from "./crawl/routers";
import { fillRatesRouter } from "./drift/fill-rates-router";
import { explainRouter } from "./explain/explain-router";
import { notificationsRouter } from "./notifications/notifications-router";
import { replaysRouter } from "./replay/replays-router";
import { retentionRouter } from "./retention/retention-router";
import { rulesRouter } from "./rules/rules-router";
import { router } from "./trpc";

export const appRouter = router({
  ...crawlRouters,
  alerts: alertsRouter,
  silences: silencesRouter,
  fillRates: fillRatesRouter,
  notifications: notificationsRouter,
  replays: replaysRouter,
  backfills: backfillsRouter,
  explain: explainRouter,
  rules: rulesRouter,
  captures: capturesRouter,
  prices: pricesRouter,
  retention: retentionRouter,
  ...accessRouters,
  config: configRouter,
});

export type AppRouter = typeof appRouter;
