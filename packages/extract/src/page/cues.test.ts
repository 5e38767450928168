import { expect, test } from "vitest";
import { extractHtml } from "../test-page";

const BOX = '<h1>Halden desk lamp</h1><p class="price">€90.00</p><button>Add to cart</button>';
const productOf = (html) => extractHtml(`<title>Halden desk lamp</title>${html}`).product;

// The parser's cues decide which elements a reader sees at all, so each word that a reader seeks is tried here.
const TRAILS =
  `crumbs bread Brotkrumen ariane migas miga migalhas briciole kruimelpad okruszki drobecky drobeky murupolku
  brodsmuler kroshki pankuzu topicPath topic-path nav_path pagetrail category-trail pathway navchain youarehere
  you-are-here youare-here you-arehere`.split(/\s+/);

test.each(TRAILS)("a trail called %s is found", (name) => {
  const trail = `<div class="${name}"><a href="/l">Lighting</a></div>`;
  expect(productOf(`<main>${BOX}</main>${trail}`).categoryPath).toEqual(["Lighting"]);
});

test.each([
  "hidden",
  "class=hide",
  "class = 'note d-none'",
  'class="[&>b]:flex invisible"',
  `class="${"wide ".repeat(200)}unvisible"`,
  'STYLE="DISPLAY: NONE"',
  'data-href="/sold?a=>" style="visibility:hidden"',
])("a notice is hidden by attributes %#", (attributes) => {
  const withNotice = (own) => productOf(`${BOX.replace(/<button.*/, "")}<p>SKU: HL-100</p><p ${own}>Sold out</p>`);
  expect(withNotice("").availability).toBe("out_of_stock");
  expect(withNotice(attributes).availability).toBeNull();
});

test.each(["nav", "header", "footer"])("a product inside an unclosed <%s> is read", (tag) => {
  expect(productOf(`<${tag} class="main-menu"><a href="/sale">Sale</a>${BOX}`).price).toBe("90.00");
});
