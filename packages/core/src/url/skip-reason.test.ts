import { urlRulesSchema } from "@crawldeck/model/url-rules";
import { expect, test } from "vitest";
import { canonicalize } from "./canonicalize";
import { skipReason } from "./skip-reason";

const reason = (target, rules = {}) => skipReason(canonicalize(`http://a${target}`), urlRulesSchema.parse(rules));

test.each([
  "/",
  "/sitemap.xml.gz",
  "/p/lamp.html?image=a.jpg",
  "/p/logout-t-shirt",
  "/p/0/0/0/0/17",
  "/shoes/shoes/shoes",
  `/${"ч".repeat(400)}`,
])("%s is fetched", (target) => expect(reason(target)).toBeNull());

test.each([
  "/a/lamp.JPG?w=2",
  "/manual.pdf",
  "/p?add-to-cart=7",
  "/checkout/cart/add/uenc/x/",
  "/catalog/?action=ADD2BASKET&id=7",
  "/index.php?route=account/logout",
  "/account/logout",
])("%s is not a page", (target) => expect(reason(target)).toBe("not-a-page"));

test.each(["/men/shoes".repeat(4), "/a".repeat(25), `/p?${"sort=up&".repeat(4)}`, `/${"x".repeat(2048)}`])(
  "trap %#",
  (target) => expect(reason(target)).toBe("trap"),
);

test("patterns match the whole path, with or without the query, and exclude wins", () => {
  const rules = { include: ["/p/*.html", "/чай/*"], exclude: ["*sort=*"] };
  const targets = ["/p/a.html?v=1", "/чай/1", "/p/a.html?sort=up", "/en/p/a.html"];
  expect(targets.map((target) => reason(target, rules))).toEqual([null, null, "excluded", "not-included"]);
});
