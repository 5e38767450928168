import { expect, test } from "vitest";
import { classifyResponse } from "../response/classify-response";
import { parseRobots } from "./parse-robots";
import { classifyRobots, readRobotsReply } from "./read-robots-reply";

const RULES = "User-agent: *\nDisallow: /cart";
const CLOUDFLARE = "<html><script>window._cf_chl_opt={}</script></html>";
const PLAIN = { "content-type": "text/plain" };

function meaningOf(status: number, text: string, headers: Record<string, string> = { "content-type": "text/html" }) {
  const response = { status, headers, body: Buffer.from(text) };
  const verdict = classifyRobots(
    classifyResponse({ url: "https://shop.example/robots.txt", ...response }, 0),
    response,
  );
  if (["blocked", "throttled", "server-error"].includes(verdict.kind)) return "unreadable";
  const reading = readRobotsReply(response);
  if (reading.kind === "stand-in") return reading.kind;
  return parseRobots(reading.text, "Crawldeck").allows("https://shop.example/cart") ? "allows" : "forbids";
}

test.for<[string, ...Parameters<typeof meaningOf>]>([
  ["forbids", 200, RULES],
  ["forbids", 200, `<html><body><pre>${RULES}</pre></body></html>`],
  ["forbids", 200, "<p>User-agent: *<br>Disallow: /cart</p>"],
  ["forbids", 200, `# Ours\n#\n${RULES.replace("\n", "\nCrawl-delay: 1\n")}\nDisallow: /errors/validateCaptcha`],
  ["allows", 200, "", PLAIN],
  ["allows", 200, "# Nothing to hide"],
  ["allows", 200, "Sitemap: https://shop.example/map.xml"],
  ["allows", 404, "<h1>Access denied</h1>"],
  ["allows", 410, ""],
  ["stand-in", 200, ""],
  ["stand-in", 200, "<h1>Not found</h1><a href='/map'>Sitemap of the shop</a> Allow cookies"],
  ["stand-in", 200, "<title>Bike maintenance kits</title>"],
  ["stand-in", 200, '<p>Sold-out lamps will be back soon.</p><a href="/p/1">Desk lamp</a>'],
  ["stand-in", 200, '{"error": "unknown route"}', PLAIN],
  ["stand-in", 401, ""],
  ["stand-in", 403, "<h1>403 Forbidden</h1>"],
  ["unreadable", 202, ""],
  ["unreadable", 202, "", { "x-amzn-waf-action": "challenge" }],
  ["unreadable", 405, "", { "x-amzn-waf-action": "captcha" }],
  ["unreadable", 200, CLOUDFLARE],
  ["unreadable", 403, CLOUDFLARE],
  ["unreadable", 404, CLOUDFLARE],
  ["unreadable", 430, ""],
  ["unreadable", 302, "", { location: "/captcha" }],
  ["unreadable", 200, "<title>Maintenance | Lamps</title><p>Sorry</p>"],
  ["unreadable", 200, "The shop is down for scheduled maintenance.", PLAIN],
  ["unreadable", 200, "<p>Pian takaisin</p>", { "retry-after": "60" }],
])("%s: status %i with %j", ([meaning, ...reply]) => {
  expect(meaningOf(...reply)).toBe(meaning);
});
