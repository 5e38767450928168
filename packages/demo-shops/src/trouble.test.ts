import { expect, test } from "vitest";
import { DEMO_SHOPS } from "./definitions";
import { isScheduledOutage } from "./trouble";

test("the scheduled outages start after 15 s, last 25 s and come back", () => {
  const { outages } = DEMO_SHOPS.find(({ id }) => id === "outages");
  const down = [0, 14, 15, 39, 40, 254, 255, 280].filter((seconds) => isScheduledOutage(outages, seconds * 1000));
  expect(down).toEqual([15, 39, 255]);
});
