import { urlRulesSchema } from "@crawldeck/model/url-rules";
import { expect, test } from "vitest";
import { judgingLinks } from "./judge-links";

const LINK = "https://shop.example/lamp?color=red";
const judged = (domain, rules = {}, link = LINK) =>
  judgingLinks(domain, urlRulesSchema.parse(rules), (judge) => judge(link));

test("a link that was judged before follows the present rules and domain", () => {
  expect(judged("shop.example")).toMatchObject({ url: LINK });
  expect(judged("shop.example", { dropParams: ["color"] })).toMatchObject({ url: "https://shop.example/lamp" });
  expect(judged("shop.example", { exclude: ["/lamp"] })).toBe("skippedByRule");
  expect(judged("other.example")).toBe("skippedOffSite");
  expect(judged("shop.example")).toMatchObject({ url: LINK });
});

test.each(["https://shop.example.org/", "https://shop.example:8443/", "https://cdn.example/shop.example/"])(
  "%s is on another domain",
  (link) => expect(judged("shop.example", {}, link)).toBe("skippedOffSite"),
);

test("what one page notes on a link does not reach the next", () => {
  Object.assign(judged("shop.example"), { spellings: 2 });
  expect(judged("shop.example")).not.toHaveProperty("spellings");
});
