import { expect, test } from "vitest";
import { inertHtml } from "./inert-html";

test.each([
  '<script src="//shop.example/a.js"></script>',
  '<link rel="preconnect" href="//shop.example">',
  '<META http-equiv="refresh" content="0;url=//shop.example">',
  '<a href="//shop.example" ping="//shop.example">x</a>',
  '<img src="//shop.example/a" srcset="//shop.example/b 2x" onerror="go(\'shop.example\')">',
  '<svg><image xlink:href="//shop.example/a"/></svg>',
  '<p style="background:URL(//shop.example/a)">',
  '<style>@import "//shop.example/a.css"; b{background:url("//shop.example/a")}</style>',
  '<!-- --!><link rel="preconnect" href="//shop.example"> -->',
  '<form action="//shop.example"><button formaction="//shop.example">',
])("no address is left in %s", (html) => {
  expect(inertHtml(`<div>${html}</div>`)).not.toContain("shop.example");
});

test("text, inline styles and inline images stay, behind the policy", () => {
  const page = '<style>a>b{color:red}</style><h1 class="t">Lamp &lt;b&gt;</h1><img src="data:image/gif;base64,R0">';
  expect(inertHtml(page)).toMatch(
    /^<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'/,
  );
  expect(inertHtml(page)).toContain(page);
});
