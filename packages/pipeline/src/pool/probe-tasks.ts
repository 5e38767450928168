import { parseRobots } from "@crawldeck/core/robots/parse-robots";
import { readShopList } from "@crawldeck/core/shop-list/read-shop-list";
import { surveySitemap } from "@crawldeck/core/sitemap/survey-sitemap";
import { previewUrlRules } from "@crawldeck/core/url/preview-url-rules";

function askRobots({ text, userAgent, urls }: { text: string; userAgent: string; urls: [string, ...string[]] }) {
  const { allows, ...robots } = parseRobots(text, userAgent, new URL("/robots.txt", urls[0]).href);
  return { ...robots, allowed: urls.filter(allows) };
}

/** What the dashboard asks of the parse pool when shops are added and tuned. */
export const PROBE_TASKS = { askRobots, previewUrlRules, readShopList, surveySitemap };
