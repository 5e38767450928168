import { expect, test } from "vitest";
import { crossOriginReason } from "./same-origin";

test.for([
  [{ host: "127.0.0.1:3000" }, true],
  [{ host: "[::1]:3000", origin: "http://[::1]:3000" }, true],
  [{ host: "localhost:3000", origin: "http://localhost:3000" }, true],
  [{ host: "deck.example", origin: "https://deck.example" }, true],
  [{ host: "localhost:3000", origin: "http://localhost:8080" }, false],
  [{ host: "localhost:3000", origin: "null" }, false],
  [{ host: "shop.example:3000", origin: "http://shop.example:3000" }, false],
  [{ host: "127.0.0.1:3000", origin: "https://deck.example" }, true],
  [{}, false],
])("%j is allowed: %s", ([headers, isAllowed]) => {
  expect(crossOriginReason(headers, { host: "127.0.0.1", publicUrl: "https://deck.example" }) === null).toBe(isAllowed);
});
