import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { isSitemap } from "./is-sitemap";
import { readSitemap } from "./read-sitemap";

const SHOP = "https://shop.example";
const ONE = `<urlset><url><loc>${SHOP}/я</loc></url></urlset>`;

async function read(body) {
  const entries = [];
  for await (const entry of readSitemap(Buffer.from(body), `${SHOP}/map`)) entries.push(entry);
  return entries;
}
const urlsOf = async (body) => (await read(body)).map((entry) => entry.url);

test.each([
  ["a prefix", `<s:urlset><s:url><s:loc>${SHOP}/я</s:loc></s:url></s:urlset>`],
  ["images", `<urlset><url><image:image><image:loc>/i</image:loc></image:image><loc>/я</loc></url></urlset>`],
  ["PHP warnings", `<br /><b>Warning</b>: on line 3<br />\n<?xml version="1.0"?>${ONE}`],
  ["UTF-16", Buffer.from(`\uFEFF${ONE}`, "utf16le")],
  ["windows-1251", Buffer.from(`<?xml version="1.0" encoding="windows-1251"?>${ONE.replace("я", "\xff")}`, "latin1")],
  ["a cut-off URL", `<urlset><url><loc>/я</loc></url><url><loc>${SHOP}/lam`],
  ["a cut-off gzip trailer", gzipSync(ONE).subarray(0, -6)],
  ["unusable entries", "<urlset><url><loc/></url><url><loc>file:///a</loc></url><url><loc>/я</loc></url></urlset>"],
  ["Atom links", '<feed><entry><link rel="edit" href="/e"/><link href="/я"/></entry></feed>'],
  ["plain text", `\uFEFF# products\r\n\r\n ${SHOP}/я `],
])("a sitemap with %s reads like a clean one", async (_, body) => {
  expect(await urlsOf(body)).toEqual([`${SHOP}/%D1%8F`]);
});

test.each([
  [ONE, false],
  [`<br><b>Warning</b><?xml version="1.0"?>${ONE}<!-- cached`, false],
  [ONE.replace("</urlset>", ""), true],
  [gzipSync(ONE).subarray(0, -14), true],
])("a sitemap tells whether it is cut short (%#)", async (body, expected) => {
  let isCutShort = false;
  for await (const _ of readSitemap(Buffer.from(body), SHOP, () => (isCutShort = true)));
  expect(isCutShort).toBe(expected);
});

test("an index lists sitemaps with their dates", async () => {
  const index = "<sitemapindex><sitemap><lastmod>2026-03-01</lastmod><loc>/a?b&amp;c&d</loc></sitemap></sitemapindex>";
  expect(await read(index)).toEqual([{ kind: "sitemap", url: `${SHOP}/a?b&c&d`, lastmodMs: Date.UTC(2026, 2) }]);
});

test("entries keep their order and spelling across chunks", async () => {
  const urls = Array.from({ length: 5000 }, (_, n) => `${SHOP}/чайник?n=${n}&a`);
  const xml = `<urlset>${urls.map((url) => `<url><loc>${url.replace("&", "&amp;")}</loc></url>`).join("")}</urlset>`;
  for (const body of [xml, gzipSync(xml), urls.join("\r\n")]) expect(await urlsOf(body)).toEqual(urls.map(encodeURI));
});

test("entities that the file defines are not expanded", async () => {
  const xml = '<!DOCTYPE urlset [<!ENTITY a "lamp">]><urlset><url><loc>/&a;</loc></url></urlset>';
  expect(await urlsOf(xml)).toEqual([`${SHOP}/&a;`]);
});

test("what cannot be read is refused by name", async () => {
  const megabyte = gzipSync(`<urlset>${" ".repeat(1 << 20)}</urlset>`);
  const claiming = Buffer.concat([...Array(101).fill(megabyte), Buffer.from([0, 0, 0, 127])]);
  await expect(read(claiming)).rejects.toThrow("limit of 100 MB");
  await expect(read(`<urlset>${"<a>".repeat(300)}`)).rejects.toThrow("nests elements");
  await expect(read(Buffer.concat([...Array(5).fill(megabyte), megabyte.with(-6, 1)]))).rejects.toThrow("damaged gzip");
  await expect(read("<html>")).rejects.toThrow("is not a sitemap");
});

test.each([
  "",
  "Not found",
  "\x1f\x8b",
  `<?xml version="1.0"?><html>${ONE}`,
  `<pre><?xml?>${ONE}`,
  `Sitemap: ${SHOP}/a`,
])("%j is not a sitemap", (text) => expect(isSitemap(Buffer.from(text, "latin1"))).toBe(false));
