import { expect, test } from "vitest";
import { areTwins, domainOf, parseDomain } from "./domain-of";

test("a domain has its port unless that is the default", () => {
  expect(["https://A.example:443/p", "http://a.example:443/"].map(domainOf)).toEqual(["a.example", "a.example:443"]);
});

test("twins differ by www. alone", () => {
  const others = ["www.a.example", "a.example", "m.a.example", "www.a.example:81"];
  expect(others.filter((other) => areTwins("a.example", other))).toEqual(["www.a.example"]);
  expect(areTwins("www.a.example", "a.example")).toBe(true);
});

test.each([
  ["Shop.Example.", "shop.example"],
  ["МАГАЗИН.рф", "xn--80aairftm.xn--p1ai"],
  ["http://127.0.0.1:8080/p?q", "127.0.0.1:8080"],
])("%s names the domain %s", (input, domain) => expect(parseDomain(input)).toBe(domain));
