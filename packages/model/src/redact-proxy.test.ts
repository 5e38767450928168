import { expect, test } from "vitest";
import { redactProxy } from "./redact-proxy";

test.each([
  ["http://proxy.example:3128", "http://proxy.example:3128"],
  ["http://[::1]:3128/", "http://[::1]:3128/"],
  ["http://user:secret@proxy.example:3128", "http://user:***@proxy.example:3128"],
  ["http://user:se@c/r#et@proxy.example", "http://user:***@proxy.example"],
  ["user:secret@proxy.example:3128", "user:***@proxy.example:3128"],
  ["https://secret@proxy.example", "https://***@proxy.example"],
  ["https://secret:@proxy.example", "https://***@proxy.example"],
  ["http://user:12:34:secret@proxy.example", "http://user:***@proxy.example"],
  ["proxy.example:3128:user:secret", "proxy.example:3128:***"],
  ["http://user:secret", "http://user:***"],
])("%s is shown as %s", (url, shown) => {
  expect(redactProxy(url)).toBe(shown);
  expect(redactProxy(shown)).toBe(shown);
});
