import { expect, test } from "vitest";
import { liftBodies } from "./lift-bodies";

const lift = (json) => liftBodies(Buffer.from(json), 1000);
/** As Python writes JSON. */
const inAscii = (json) =>
  json.replace(/[^ -~]|\//g, (unit) => `\\u${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`);

test("seeded pages come out as JSON.parse would give them, and the rest stays as it is", async () => {
  let state = 20_260_314;
  const random = (below) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % below;
  };
  const pieces = [...'"\\/\b\f\n\r\t\0,[]{}u£Ж€\uffff😀', "\ud83d", "\ude00", '"body":"', "\\u0041", "body"];
  const text = () => Array.from({ length: random(12) }, () => pieces[random(pieces.length)]).join("");
  for (let round = 0; round < 300; round++) {
    const captures = [{ url: text(), body: text(), product: { body: text() } }, text(), [1, 2], { bodyBase64: text() }];
    const json = JSON.stringify({ captures });
    const { rest, bodies } = await lift([json, inAscii(json), JSON.stringify({ captures }, null, 1)][round % 3]);
    expect([...bodies]).toEqual([
      [0, { body: Buffer.from(captures[0].body) }],
      [3, { bodyBase64: Buffer.from(captures[3].bodyBase64) }],
    ]);
    expect(JSON.parse(rest).captures).toEqual([{ ...captures[0], body: "" }, captures[1], [1, 2], { bodyBase64: "" }]);
  }
});

test.each([
  ["a\\x", "bad escape"],
  ['\\u12"}]}', "bad escape"],
  ["<html>", "ends inside"],
])("a page that goes %s is refused", async (page, cause) => {
  await expect(lift(`{"captures":[{"body":"${page}`)).rejects.toThrow(cause);
});
