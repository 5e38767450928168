import { expect, test } from "vitest";
import { urlRulesSchema } from "./url-rules";

test("every key has a default", () => {
  expect(urlRulesSchema.parse({})).toEqual({ dropParams: [], keepParams: [], rewrites: [], include: [], exclude: [] });
});

test.each([
  [{ dropParams: ["color=red"] }, '"color=red" is not a parameter name'],
  [{ include: ["products/*"] }, '"products/*" is not a path pattern'],
  [{ exclude: ["/a\0"] }, "control character"],
  [{ rewrites: [{ from: "(a", to: "" }] }, '"(a" is not a regular expression'],
  [{ rewrites: [{ from: "/(a)", to: "/$2" }] }, "has no group $2"],
  [{ rewrites: [{ from: "/a", to: "/b?c" }] }, "changes only the path"],
  [{ dropParam: [] }, "dropParam"],
])("%j is refused by name", (rules, message) => {
  expect(urlRulesSchema.safeParse(rules).error.issues[0].message).toContain(message);
});
