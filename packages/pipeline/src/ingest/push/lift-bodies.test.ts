import { expect, test } from "vitest";
import { liftBodies } from "./lift-bodies";

const lift = (json) => liftBodies(Buffer.from(json), 1000);
/** As Python writes JSON. */
const inAscii = (json) =>
  json.replace(/[^ -~]|\//g, (unit) => `\\u${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`);

function seeded(seed) {
  let state = seed;
  const random = (below) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % below;
  };
  const pieces = [
    ...'"\\/\b\f\n\r\t\0,[]{}u£Ж€\uffff😀 !#]\x7f',
    "\ud83d",
    "\ude00",
    '"body":"',
    "\\u0041",
    "body",
    "<p>Lamp",
  ];
  const text = () => Array.from({ length: random(12) }, () => pieces[random(pieces.length)]).join("");
  function request() {
    const captures = [{ url: text(), body: text(), product: { body: text() } }, text(), [1, 2], { bodyBase64: text() }];
    const json = JSON.stringify({ captures });
    return { captures, json: [json, inAscii(json), JSON.stringify({ captures }, null, 1)][random(3)] };
  }
  return { random, request };
}

test("seeded pages come out as JSON.parse would give them, and the rest stays as it is", async () => {
  const { request } = seeded(20_260_314);
  for (let round = 0; round < 300; round++) {
    const { captures, json } = request();
    const { rest, bodies } = await lift(json);
    expect([...bodies]).toEqual([
      [0, { body: Buffer.from(captures[0].body) }],
      [3, { bodyBase64: Buffer.from(captures[3].bodyBase64) }],
    ]);
    expect(JSON.parse(rest).captures).toEqual([{ ...captures[0], body: "" }, captures[1], [1, 2], { bodyBase64: "" }]);
  }
});

/** As text, in which a lone surrogate is what UTF-8 makes of it. */
const written = (value) => JSON.stringify(value, (_, each) => (typeof each === "string" ? each.toWellFormed() : each));
const outcomeOf = (read) => read().then(written, () => "refused");

async function putTogether(json) {
  const { rest, bodies } = await lift(json);
  const request = JSON.parse(rest);
  for (const [index, own] of bodies)
    for (const [key, bytes] of Object.entries(own)) Object.values(request)[0][index][key] = String(bytes);
  return request;
}

test("a damaged request is refused exactly when JSON.parse refuses it, and is otherwise read alike", async () => {
  const { random, request } = seeded(7);
  const damages = ["", ...'"\\\n\0,:[]{}u0 '];
  let refusals = 0;
  for (let round = 0; round < 1500; round++) {
    const { json } = request();
    const at = random(json.length);
    const damaged = (json.slice(0, at) + damages[random(damages.length)] + json.slice(at + random(2))).toWellFormed();
    const expected = await outcomeOf(async () => JSON.parse(damaged));
    expect(await outcomeOf(() => putTogether(damaged)), damaged).toBe(expected);
    if (expected === "refused") refusals += 1;
  }
  expect(refusals).toBeGreaterThan(250);
  expect(refusals).toBeLessThan(1250);
});

test("of a key that is given twice, the last counts", async () => {
  const json = '{"captures":[{"body":"a"},{"body":"b"}],"captures":[{"body":"c","body":"d"},{"body":"e"}]}';
  expect(await putTogether(json)).toEqual(JSON.parse(json));
});

test.each([
  ["a\\x", "bad escape"],
  ['\\u12"}]}', "bad escape"],
  ['<p>\n"}]}', "not escaped"],
  ["<html>", "ends inside"],
])("a page that goes %s is refused", async (page, cause) => {
  await expect(lift(`{"captures":[{"body":"${page}`)).rejects.toThrow(cause);
});
