import { expect, test } from "vitest";
import { diffHtml } from "./diff-html";
import { formatHtml } from "./format-html";
import { matchLines } from "./match-lines";

const textOf = (line) => line?.parts.map(({ text }) => text).join("");
const changed = ({ rows }) => rows.filter(({ kind }) => kind === "changed");
const list = (count, item = (n) => `<li class="i"><a href="/p/${n}">Item ${n}</a></li>`) =>
  Array.from({ length: count }, (_, n) => item(n)).join("");

test("minified markup and its JSON are laid out, and only space is lost", () => {
  const html = '<div><b>1 &lt; 2</b><br><script>{"a":"x,{y","b":[1]}</script><!-- <p> -->3 < 4</div>';
  const lines = formatHtml(html).map(({ depth, text }) => " ".repeat(depth) + text);
  expect(lines.slice(0, 6)).toEqual(["<div>", " <b>1 &lt; 2</b>", " <br>", " <script>", "  {", '   "a":"x,{y",']);
  expect(lines.join("").replace(/\s/g, "")).toBe(html.replace(/\s/g, ""));
});

test("indentation and line ends are no difference, and a new wrapper is only its own two lines", () => {
  expect(diffHtml("<ul><li>a</li></ul>", "<ul>\r\n  <li>\n a\n</li>\r\n</ul>")).toMatchObject({ added: 0, removed: 0 });
  expect(diffHtml(list(20), `<main>${list(20)}</main>`)).toMatchObject({ added: 2, removed: 0 });
});

test("one change in a 2 MB page is a few rows between two folds, with its word marked", () => {
  const page = (price) => `${list(20_000)}<b class="p">${price}</b>${list(20_000)}`;
  const diff = diffHtml(page("19"), page("24"));
  expect(page("19").length).toBeGreaterThan(2_000_000);
  expect(diff.rows.map(({ kind }) => kind).join(" ")).toBe("fold same same same changed same same same fold");
  expect(changed(diff)[0].after.parts.filter(({ isChanged }) => isChanged)).toEqual([{ text: "24", isChanged: true }]);
});

test("a page that changed throughout comes in parts that leave nothing out, and a fold opens", () => {
  const [before, after] = [list(400), list(400, (n) => `<li class="j"><a href="/p/${n}">Item ${n}</a></li>`)];
  const rows = [];
  for (let from = 0; from !== null; ) {
    const part = diffHtml(before, after, { from });
    rows.push(...part.rows);
    from = part.next;
  }
  expect(rows.map((row) => textOf(row.after) ?? "").join("")).toBe(after);
  expect(diffHtml(list(30), list(30), { unfold: [0] }).rows.at(-1)).toEqual({ kind: "fold", id: 50, lines: 40 });
});

test("matches are equal lines in rising order, whatever was moved or repeated", () => {
  let seed = 1;
  const random = (below) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % below;
  };
  for (let round = 0; round < 200; round++) {
    const [before, after] = [1, 2].map(() => Array.from({ length: random(30) }, () => String(random(12))));
    const matches = matchLines(before, after);
    expect(matches.map(([left]) => before[left])).toEqual(matches.map(([, right]) => after[right]));
    expect(
      matches.every(([left, right], at) => at === 0 || (left > matches[at - 1][0] && right > matches[at - 1][1])),
    ).toBe(true);
  }
});
