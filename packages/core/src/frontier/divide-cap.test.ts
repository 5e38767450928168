import fc from "fast-check";
import { expect, test } from "vitest";
import { divideCap } from "./divide-cap";

const idle = (id, wanted) => ({ id, wanted, depth: 0, allowance: 0 });

test("what small domains leave goes to the large ones, evenly", () => {
  expect(divideCap(100, [idle(1, 10), idle(2, 500), idle(3, 500), idle(4, 0)])).toEqual([
    { id: 1, allowance: 10 },
    { id: 2, allowance: 45 },
    { id: 3, allowance: 45 },
  ]);
});

test("the queues together stay under the cap, even if every domain fills its allowance and none ever drains", () => {
  const rounds = fc.array(fc.array(fc.nat(200), { minLength: 6, maxLength: 6 }), { maxLength: 20 });
  const property = fc.property(fc.integer({ min: 1, max: 300 }), rounds, (total, wishes) => {
    const claims = [0, 1, 2, 3, 4, 5].map((id) => idle(id, 0));
    for (const wanted of wishes) {
      for (const claim of claims) claim.wanted = wanted[claim.id];
      for (const { id, allowance } of divideCap(total, claims)) claims[id].allowance = allowance;
      for (const claim of claims) claim.depth = claim.id % 2 ? claim.allowance : Math.max(claim.depth, claim.allowance);
      expect(claims.reduce((sum, { depth }) => sum + depth, 0)).toBeLessThanOrEqual(total);
    }
  });
  fc.assert(property, { seed: 5 });
});
