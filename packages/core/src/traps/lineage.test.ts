import { expect, test } from "vitest";
import { traceLinks } from "./lineage";

const SHOP = "https://shop.example";

/** The lineage of the last of these pages, where each links to the next and to the same product. */
function walk(paths, offer = null) {
  let lineage: unknown;
  for (const [at, path] of paths.slice(0, -1).entries()) {
    const links = [paths[at + 1], "/p/lamp"].map((link) => ({ url: SHOP + link }));
    lineage = traceLinks({ url: SHOP + path, lineage, offer }, links)?.lineages[0];
  }
  return lineage;
}

test.each([
  [["/all", "/all?fit=a"], 1],
  [["/all", "/all?fit=a", "/all?fit=b"], 1],
  [["/all", "/all?fit=a", "/all?fit=a&page=2"], 1],
  [["/all", "/all?fit=a", "/all?fit=a,b"], 2],
  [["/all", "/all?dir=up&sort=price", "/all?dir=up&page=2&sort=price"], 2],
  [["/all/", "/all/color-red/", "/all/color-red/size/m/"], 2],
  [["/all/", "/all/filter/fit-is-slim/apply/", "/all/filter/fit-is-slim/cut-is-v/apply/"], 2],
  [["/index.php?path=5&route=list", "/index.php?path=6&route=list"], 1],
])("%j makes %i choices", (paths, choices) => {
  expect(walk(paths).choices).toBe(choices);
});

test.each([
  [["/all", "/all?page=2", "/all?page=3", "/all?page=4"]],
  [["/all/", "/all/page/2/", "/all/page/3/", "/all/page/4/"]],
  [["/all?o=20", "/all?o=40", "/all?o=60", "/all?o=80"]],
  [["/events/2026/11", "/events/2026/12", "/events/2027/1", "/events/2027/2"]],
  [["/all/1", "/all/2", "/all/3", "/all/4"]],
])("%j follows two repeats", (paths) => {
  expect(walk(paths).repeats).toBe(2);
});

test.each([
  [
    ["/all?page=4&tone=1", "/all?page=3&tone=2"],
    [false, true],
  ],
  [["/all?page=3&tone=2"], [false]],
])("past a pager's end, the next number among %j is needless only beside a usual pager", (paths, isNeedless) => {
  const page = { url: `${SHOP}/all?page=3&tone=1`, offer: null };
  const links = paths.map((path) => ({ url: SHOP + path }));
  const [lineage] = traceLinks(page, links).lineages;
  expect(traceLinks({ ...page, lineage }, links)).toMatchObject({ isRepeat: true, isNeedless });
});

test("categories, products and their variants have no lineage", () => {
  expect(walk(["/women", "/women/shoes"])).toBeUndefined();
  expect(walk(["/?p=1", "/?p=4711"])).toBeUndefined();
  expect(walk(["/p/1", "/p/1?color=red"], "an offer")).toBeUndefined();
  expect(walk(["/p/1", "/p/2"], "an offer")).toBeUndefined();
});
