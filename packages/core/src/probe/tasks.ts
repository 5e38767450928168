import { parseRobots } from "../robots/parse-robots";
import { readShopList } from "../shop-list/read-shop-list";
import { previewUrlRules } from "./preview-url-rules";
import { surveySitemap } from "./survey-sitemap";

function askRobots({ text, userAgent, urls }: { text: string; userAgent: string; urls: [string, ...string[]] }) {
  const { allows, ...robots } = parseRobots(text, userAgent, new URL("/robots.txt", urls[0]).href);
  return { ...robots, allowed: urls.filter(allows) };
}

/** What the dashboard asks of the parse pool when shops are added and tuned. */
export const PROBE_TASKS = { askRobots, previewUrlRules, readShopList, surveySitemap };
