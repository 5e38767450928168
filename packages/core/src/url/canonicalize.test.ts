import { urlRulesSchema } from "@crawldeck/model/url-rules";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { canonicalize } from "./canonicalize";

const SHOP = "https://shop.example";

test.each([
  ["HTTPS://User:pw@Shop.Example.:443/A/./b/../c#top", `${SHOP}/A/c`],
  [" http://магазин.рф:80\n", "http://xn--80aairftm.xn--p1ai/"],
  [`${SHOP}/%7eshop/%d1%87ай/a%2fb|c`, `${SHOP}/~shop/%D1%87%D0%B0%D0%B9/a%2Fb%7Cc`],
  [`${SHOP}/p?b=2&&UTM_Source=x&a=1&amp;gclid=9&`, `${SHOP}/p?a=1&b=2`],
  [`${SHOP}/p;jsessionid=A1.node?PHPSESSID=1`, `${SHOP}/p`],
  [`${SHOP}/p?z=2&z=1&a[1]=x&a[0]=y`, `${SHOP}/p?a[1]=x&a[0]=y&z=2&z=1`],
  [`${SHOP}/index.php?shoes/7&a=1`, `${SHOP}/index.php?shoes/7&a=1`],
  [`${SHOP}/p?utm_source=x;id=7`, `${SHOP}/p?utm_source=x;id=7`],
  [`${SHOP}/100%?q=%e0%u0410`, `${SHOP}/100%?q=%E0%u0410`],
])("%s becomes %s", (url, canonical) => expect(canonicalize(url)).toBe(canonical));

test.each(["", "/p", "mailto:a@shop.example", "javascript:void(0)", "https://", "https://a..b/", "https://a:99999/"])(
  "%j is not usable",
  (url) => expect(canonicalize(url)).toBeNull(),
);

test("different pages stay apart", () => {
  const targets = "/a /A /a/ //a /a/b /a%2Fb /a?b /a?b= /a?B= /a%3Fb /a?b=c+d /a?b=c%2Bd /a?b=c&d /a?b=c%26d".split(
    " ",
  );
  expect(new Set(targets.map((target) => canonicalize(SHOP + target))).size).toBe(targets.length);
});

test.each([
  [{ dropParams: ["Color", "f_*"], keepParams: ["f_size"] }, "/p?color=red&f_a=1&f_size=9", "/p?f_size=9"],
  [{ dropParams: ["*"], keepParams: ["id", "utm_id"] }, "/p?x=1&utm_id=2&id=3", "/p?id=3&utm_id=2"],
  [{ dropParams: ["цвет"] }, "/p?цвет=1", "/p"],
  [{ rewrites: [{ from: "^/c/[^/]+(/.+)", to: "$1" }] }, "/c/a/c/b/p/7?v=1", "/p/7?v=1"],
  [{ rewrites: [{ from: "^/каталог/[а-я]+/", to: "/p/" }] }, "/каталог/чай/7", "/p/7"],
  [{ rewrites: [{ from: "^/", to: "/en/" }] }, "/never-settles", "/never-settles"],
  [{ rewrites: [{ from: "^/(a+)+$", to: "/" }] }, `/${"a".repeat(80)}!`, `/${"a".repeat(80)}!`],
])("with %j, %s becomes %s", (rules, target, canonical) => {
  expect(canonicalize(SHOP + target, urlRulesSchema.parse(rules))).toBe(SHOP + canonical);
});

describe("properties", () => {
  const settings = { seed: 20260314, numRuns: 1000 };
  const pieces = "/ / . .. % %2e %2F %25 %34 %d1 %87 4 1 a B ч ? & = ; + [ ' \\ ^ # ;jsessionid=1 utm_a= \ud800".split(
    " ",
  );
  const target = fc.string({ unit: fc.constantFrom(...pieces, " "), maxLength: 14, size: "max" });
  const rewrite = fc.record({
    from: fc.constantFrom("^/a", "(.)$", "/([^/]*)/", "4", "ч", "%"),
    to: fc.constantFrom("", "/", "/..", "%", "aa", "//", "\\", ";jsessionid=", "ч"),
  });
  const names = fc.subarray(["a", "*1", "b*", "utm_*", "jsessionid"]);
  const rules = fc.record({ dropParams: names, keepParams: names, rewrites: fc.array(rewrite, { maxLength: 2 }) });

  test("canonicalising twice changes nothing, and neither does sending the request", () => {
    const property = fc.property(target, rules, (text, raw) => {
      const parsed = urlRulesSchema.parse(raw);
      const once = canonicalize(`${SHOP}/${text}`, parsed);
      expect(canonicalize(once, parsed)).toBe(once);
      expect(new URL(once).href).toBe(once);
    });
    fc.assert(property, settings);
  });

  const word = fc.string({ unit: "grapheme", minLength: 1, maxLength: 4 });
  const pairs = fc.uniqueArray(fc.tuple(fc.stringMatching(/^p[a-c]{0,2}$/), word), { selector: ([name]) => name });
  const query = (list) => list.map(([name, value]) => `${name}=${encodeURIComponent(value)}`).join("&");

  test("a server reads the same path and parameters from the canonical URL", () => {
    const property = fc.property(fc.array(word), pairs, (words, list) => {
      const segments = words.map((text) => `s${text}`);
      const url = new URL(canonicalize(`${SHOP}/p/${segments.map(encodeURIComponent).join("/")}?${query(list)}`));
      expect(url.pathname.split("/").slice(2).filter(Boolean).map(decodeURIComponent)).toEqual(segments);
      expect(Object.fromEntries(url.searchParams)).toEqual(Object.fromEntries(list));
    });
    fc.assert(property, { ...settings, numRuns: 300 });
  });

  test("order, tracking and fragments make no difference", () => {
    const property = fc.property(pairs, word, (list, noise) => {
      const noisy = `${SHOP}:443/p?${query([["gclid", noise], ...list.toReversed()])}#${noise}`;
      expect(canonicalize(noisy)).toBe(canonicalize(`${SHOP}/p?${query(list)}`));
    });
    fc.assert(property, { ...settings, numRuns: 300 });
  });
});
