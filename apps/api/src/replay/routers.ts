import { backfillsRouter } from "../backfill/backfills-router";
import { capturesRouter, pricesRouter } from "../captures/captures-router";
import { explainRouter } from "../explain/explain-router";
import { retentionRouter } from "../retention/retention-router";
import { rulesRouter } from "../rules/rules-router";
import { replaysRouter } from "./replays-router";

export const replayRouters = {
  replays: replaysRouter,
  backfills: backfillsRouter,
  explain: explainRouter,
  rules: rulesRouter,
  captures: capturesRouter,
  prices: pricesRouter,
  retention: retentionRouter,
};
