import { expect, test } from "vitest";
import { redactProxy } from "./redact-proxy";

test.each([
  ["http://proxy.example:3128", "http://proxy.example:3128"],
  ["http://[::1]:3128/", "http://[::1]:3128/"],
  ["http://ann:secret@proxy.example:3128", "http://ann:***@proxy.example:3128"],
  ["http://ann:se@c/r#et@proxy.example", "http://ann:***@proxy.example"],
  ["ann:secret@proxy.example:3128", "ann:***@proxy.example:3128"],
  ["https://secret@proxy.example", "https://***@proxy.example"],
  ["https://secret:@proxy.example", "https://***@proxy.example"],
  ["http://ann:12:34:secret@proxy.example", "http://ann:***@proxy.example"],
  ["proxy.example:3128:ann:secret", "proxy.example:3128:***"],
  ["http://ann:secret", "http://ann:***"],
])("%s is shown as %s", (url, shown) => {
  expect(redactProxy(url)).toBe(shown);
  expect(redactProxy(shown)).toBe(shown);
});
