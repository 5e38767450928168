import { expect, test } from "vitest";
import { decodeRobots, parseRobots } from "./parse-robots";

const AGENT = "Crawldeck/0.1 (+https://ops.example/bot)";
const allows = (text, target, agent = AGENT) => parseRobots(text, agent).allows(`https://shop.example${target}`);

test.each([AGENT, "Mozilla/5.0 (compatible; CrawlDeck/1.0)"])("%s obeys its own group alone", (agent) => {
  const text = "User-agent: *\nDisallow: /\n\nUser-agent: crawldeck/2\nDisallow: /cart";
  expect([allows(text, "/p", agent), allows(text, "/cart", agent)]).toEqual([true, false]);
});

test.each([
  ["Disallow: /p\nAllow: /p/", "/p/1", true],
  ["Disallow: /p\nAllow: /p", "/p", true],
  ["Disallow: /*.php$", "/a.php?b", true],
  ["Disallow: /*?*sort= # facets", "/c?a=1&sort=up", false],
  ["Disallow: /корзина", "/%d0%ba%d0%be%d1%80%d0%b7%d0%b8%d0%bd%d0%b0", false],
  ["Disallow: /%7Eshop", "/~shop", false],
  ["Disallow: /a%2Fb", "/a/b", true],
  ["Disallow: /a%2A", "/a*", false],
  ["Disallow: /", "/robots.txt", true],
  ["Disallow:", "/", true],
])("%j on %s", (rules, target, expected) => expect(allows(`User-agent: *\r${rules}`, target)).toBe(expected));

test.each([
  ["User-agent: *\nCrawl-delay: 0,5", 0.5],
  ["User-agent: *\nCrawl-delay: -1", null],
  ["User-agent: *\nCrawl-delay: soon", null],
  ["User-agent: *\nCrawl-delay: 9\nDisallow:\nUser-agent: Crawldeck\nCrawl-delay: 2", 2],
  ["User-agent: Other\nCrawl-delay: 60\n\nUser-agent: *\nDisallow: /cart", null],
])("the delay in %j is %s", (text, seconds) => expect(parseRobots(text, AGENT).crawlDelaySeconds).toBe(seconds));

test("sitemaps are listed once, and a relative one needs the file's URL", () => {
  const text = "Sitemap: https://cdn.example/a.xml\nsitemap:https://cdn.example/a.xml\nSitemap: /b.xml";
  expect(parseRobots(text, AGENT).sitemaps).toEqual(["https://cdn.example/a.xml"]);
  expect(parseRobots(text, AGENT, "https://shop.example/robots.txt").sitemaps[1]).toBe("https://shop.example/b.xml");
});

test("decoding drops NULs, reads UTF-16, and never shortens a rule at the limit", () => {
  expect(decodeRobots(Buffer.from("a\0b"))).toBe("ab");
  expect(decodeRobots(Buffer.from("\uFEFFDisallow: /я", "utf16le"))).toBe("Disallow: /я");
  const head = `User-agent: *\n${"#".repeat(500 * 1024 - 26)}\n`;
  expect(decodeRobots(Buffer.from(`${head}Disallow: /cart`))).toBe(head);
});
