import { expect, test } from "vitest";
import { ProxyRotation } from "./proxy-rotation";

function pair() {
  const rotation = new ProxyRotation(["http://a.example", "http://b.example"]);
  return { rotation, a: rotation.next(0), b: rotation.next(0) };
}

test("a rested proxy comes back after its rest, or at once when none is fit", () => {
  const { rotation, a, b } = pair();
  rotation.rest(a, 0);
  expect([1, 2, 30_000].map((nowMs) => rotation.next(nowMs))).toEqual([b, b, a]);
  for (const proxy of [a, b]) rotation.rest(proxy, 30_000);
  expect([30_001, 30_002].map((nowMs) => rotation.next(nowMs))).toEqual([b, a]);
});

test("silence is the shop's fault only while no other proxy gets through", () => {
  const { rotation, a, b } = pair();
  rotation.answered(a, 1);
  rotation.answered(b, 2);
  expect([a, b, a].map((proxy) => rotation.blameForSilence(proxy, 3))).toEqual(["shop", "shop", "shop"]);
  rotation.answered(b, 4);
  expect(rotation.blameForSilence(a, 5)).toBe("proxy");
});
