import { describeHours } from "@crawldeck/model/crawl-hours";
import type { CrawlState } from "@crawldeck/model/crawl-state";
import { utcTime } from "@crawldeck/model/figures";

const PLAIN = {
  paused: "paused",
  "page-limit": "stopped after a limited run; crawl again or add the shop to go on",
  crawling: "crawling",
  "waiting-for-worker": "waiting for a worker",
  "waiting-for-twin": "taking turns with its www twin",
  waiting: "waiting for its next request",
  idle: "idle",
};

export function describeState(state: CrawlState): string {
  if (state.kind === "outside-hours")
    return `outside its hours (${describeHours(state.hours)}); resumes at ${utcTime(state.untilMs)}`;
  if (state.kind === "supplied") return `not crawled; its pages last came on ${utcTime(state.atMs)}`;
  if (state.kind !== "breaker-open" && state.kind !== "held") return PLAIN[state.kind];
  const until = `${new Date(state.untilMs).toISOString().slice(11, 19)} UTC`;
  return state.kind === "held" ? `held until ${until}: ${state.reason}` : `next probe at ${until}: ${state.reason}`;
}
