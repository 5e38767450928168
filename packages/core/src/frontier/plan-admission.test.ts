import { expect, test } from "vitest";
import { planAdmission } from "./plan-admission";

const link = (key, more = {}) => ({ key, url: `/${key}`, kind: "page", followsLinks: true, depth: 1, ...more });
const seen = (rows) =>
  new Map(
    Object.entries(rows).map(([key, row]) => [
      key,
      { url: `/${key}`, kind: "page", pass: 2, isQueued: false, visitedAtMs: 100, aliasOf: null, ...row },
    ]),
  );
const ROOM = { pass: 2, queue: 10, urls: 10, nowMs: 1000 };
const admittedUrls = (plan) => plan.admitted.map(({ url }) => url);

test("a cursor stops at the first URL that finds no room, and known URLs need none", () => {
  const plan = planAdmission(
    [["a", "known", "b", "known", "c", "known", "d"].map((key) => link(key))],
    seen({ known: {} }),
    { ...ROOM, queue: 2 },
  );
  expect(admittedUrls(plan)).toEqual(["/a", "/b"]);
  expect(plan.outcomes).toMatchObject([{ taken: 4, left: [{ key: "c" }, { key: "d" }] }]);
});

test("a URL enters once in a pass unless forced, and never while it is queued", () => {
  const known = seen({ old: { pass: 1 }, done: {}, forced: {}, queued: { pass: 1, isQueued: true } });
  const offer = [
    link("old"),
    link("old"),
    link("done"),
    link("forced", { isForced: true }),
    link("queued", { isForced: true }),
  ];
  expect(admittedUrls(planAdmission([offer], known, ROOM))).toEqual(["/old", "/forced"]);
});

test("an alias stands for its target, unless its chain is broken or endless", () => {
  const known = seen({
    a: { aliasOf: "b" },
    b: { aliasOf: "c" },
    c: { pass: 1 },
    lost: { pass: 1, aliasOf: "expired" },
    loop: { pass: 1, aliasOf: "loop" },
  });
  const plan = planAdmission([["a", "b", "lost", "loop"].map((key) => link(key))], known, ROOM);
  expect([admittedUrls(plan), plan.avoided]).toEqual([["/c", "/lost", "/loop"], 1]);
});

test("only a lastmod between the last visit and now brings a page forward", () => {
  const offer = [
    link("older", { lastmodMs: 50 }),
    link("newer", { lastmodMs: 500 }),
    link("future", { lastmodMs: 5000 }),
  ];
  expect(planAdmission([offer], seen({ older: {}, newer: {}, future: {} }), ROOM).changed).toEqual(["newer"]);
});

test("a full seen-set refuses new URLs, counted, and still admits known ones", () => {
  const plan = planAdmission([[link("new"), link("old")]], seen({ old: { pass: 1 } }), { ...ROOM, urls: 0 });
  expect([admittedUrls(plan), plan.overLimit]).toEqual([["/old"], 1]);
});
