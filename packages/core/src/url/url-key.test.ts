import { expect, test } from "vitest";
import { canonicalize } from "./canonicalize";
import { urlKey } from "./url-key";

test("the key is stored, so it never changes", () => {
  expect(urlKey(canonicalize("https://shop.example/"))).toBe("0ebceea5-fcc8-e4fb-9f50-357d113c3287");
});
