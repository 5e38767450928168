import { expect, test } from "vitest";
import { parseStartUrl } from "./parse-start-url";

test.each([
  [" Shop.Example ", "https://shop.example/"],
  ["shop.example:8443/p?next=http://a", "https://shop.example:8443/p?next=http://a"],
  ["//shop.example/p", "https://shop.example/p"],
  ["shop.example:80", "http://shop.example/"],
  ["localhost:3000/sitemap.xml", "http://localhost:3000/sitemap.xml"],
  ["127.0.0.1:3000", "http://127.0.0.1:3000/"],
  ["[::1]:3000", "http://[::1]:3000/"],
  ["https://localhost", "https://localhost/"],
])("%j means %s", (input, url) => expect(parseStartUrl(input)).toBe(url));

test.each([
  ["", "is empty"],
  ["ftp://user:secret@shop.example", '"ftp://user:***@shop.example" cannot be crawled'],
  ["https//shop.example", "lacks the colon"],
  ["./urls.txt", "no host name"],
  ["my shop", "no valid host name"],
  ["*.shop.example", "no valid host name"],
  ["shop.example:99999", "or port"],
])("%j is refused", (input, message) => expect(() => parseStartUrl(input)).toThrow(message));
