import { load } from "cheerio/slim";
import { expect, test } from "vitest";
import { namesOf } from "./names";
import { parsePage } from "./page";
import { parseTree } from "./parse-tree";
import { selectorEngine } from "./selector-engine";
import { attribute, sourceOf, tagged, textOf } from "./tree";

test.each([
  "<ul><li>a<li>b</ul><p>c<div>d</div></p>",
  "<TABLE><TR><TD id=a>1<TD ID='b>'>2<TR><TD>3</TABLE>",
  '<a id = "x&amp;y" title=it\'s>1 < 2 &lt; 3</a><br/><img id=a/><b id>x</b>',
  "<div><span>a</div></span></b>b<!-- <p> --><!--><i>c</i><?php ?><!doctype html>",
  "<script>if (a < b) '</div>'</script><style>p > a {}</style><p>x</p>",
  "<select><option>a<option>b</select><dl><dt>a<dd>b</dl><svg/><i>c</i>",
  '<div>a<p id="cut',
  `<a href="/a>b" id='{"c":">"}'>1</a><a href="http://shop.example/>" id=/d>2</a><b id="/cut>`,
  "<button>a</button><BUTTON>b</BUTTON><butten>c</butten><SCRIPT></scripts><p></SCRIPT ><i>d</i>",
])("builds the same tree as htmlparser2 for %s", (html) => {
  const ours = parseTree(Buffer.from(html)).elements.slice(1);
  const theirs = [...load(html)("*")];
  expect(ours.map((element) => [element.tag, element.parent?.tag, attribute(element, "id")])).toEqual(
    theirs.map(
      (node) =>
        "attribs" in node && [
          node.name,
          node.parent && "name" in node.parent ? node.parent.name : "#root",
          node.attribs.id ?? null,
        ],
    ),
  );
});

test("text keeps the spaces that a browser would draw", () => {
  const tree = parseTree(
    Buffer.from("<p>1<b>2</b> <i>3</i>&nbsp;4\r\n\t5</p><p>6<svg><text>x</text></svg><script>7</script></p>"),
  );
  expect(textOf(tree, tree.root)).toBe("12 3 4 5 6");
});

test("a tag or a text reads the same wherever it falls in a long page", () => {
  const tree = parseTree(Buffer.from('<p id="lamp">Desk lamp</p> '.repeat(9000)));
  const read = tagged(tree, "p").map((element) => `${attribute(element, "id")}: ${textOf(tree, element)}`);
  expect(read).toEqual(Array(9000).fill("lamp: Desk lamp"));
});

// All but the last end in the byte A0 or 85, which Latin-1 reads as a space or a line break.
test.each(["voilà", "Р", "ух", "加", "😅", "é".repeat(1100)])("reads word %# whole wherever it stands", (word) => {
  const html = `<title>${word}</title><x-${word} class=${word} data-${word}='${word} &amp;' id = ${word}>
    ${word} <b>&lt;${word}\u00a0</b>${word}</x-${word}><script>"${word}"</script>`;
  const page = parsePage(Buffer.from(html), "https://shop.example/");
  const lower = word.toLowerCase();
  const [box] = tagged(page, `x-${lower}`);
  expect(page.title).toBe(word);
  expect(["class", `data-${lower}`, "id"].map((name) => attribute(box, name))).toEqual([word, `${word} &`, word]);
  expect(namesOf(box)).toContain(` ${lower} `);
  expect(textOf(page, box, 5000)).toBe(`${word} <${word} ${word}`);
  expect(sourceOf(tagged(page, "script")[0])).toBe(`"${word}"`);
  expect(selectorEngine(page)(`[id="${word}"]:contains("<${word}")`)).toEqual([box]);
});
