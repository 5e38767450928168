import { InputError } from "@crawldeck/model/input-error";
import { expect, test } from "vitest";
import { parseRules } from "./parse-rules";

const RULES = { fields: { price: [{ css: "#buy a[href^='//x']", attribute: "data-amount" }] } };
const JSON_TEXT = JSON.stringify(RULES, null, "\t").replaceAll("\n", "\r\n");
const YAML_TEXT = `# Ours\nfields:\n\tprice:\n\t\t- css: "#buy a[href^='//x']"\n\t\t  attribute: data-amount\n`;

test.each([
  ["JSON with a BOM, tabs and CRLF", Buffer.from(`\ufeff${JSON_TEXT}`)],
  ["UTF-16LE", Buffer.from(`\ufeff${JSON_TEXT}`, "utf16le")],
  ["UTF-16BE with no BOM", Buffer.from(YAML_TEXT, "utf16le").swap16()],
  [
    "JSON with comments and a trailing comma",
    `// Ours\n${JSON_TEXT.replace('"data-amount"', '"data-amount", /* why */')}`,
  ],
  ["YAML with tabs", YAML_TEXT],
  ["JSON in a Markdown fence", `\n\`\`\`json\r\n${JSON_TEXT}\r\n\`\`\`\r\n`],
  ["YAML in a Markdown fence", `~~~\n${YAML_TEXT}~~~`],
  ["JSON with no-break spaces", JSON_TEXT.replace(/\t|(?<=:) /g, "\u00a0")],
  ["YAML with no-break spaces", YAML_TEXT.replaceAll("\t", "    ").replace(/ (?!a\[)/g, "\u00a0")],
])("reads %s", (_, source) => {
  expect(parseRules(source)).toEqual(RULES);
});

test.each(["1\u00a0000", '"1\u00a0000"'])("keeps the no-break space in the pattern %s", (pattern) => {
  const { fields } = parseRules(`fields:\n  price:\n    css: p\n    pattern:\u00a0${pattern}`);
  expect(fields.price).toEqual({ css: "p", pattern: "1\u00a0000" });
});

test.each([
  ["Try this:\n```yaml\nfields: {}\n```", /Markdown fence/],
  ['fields: {price: {css: "div\u00a0p"}}', /fields\.price\.css.*no-break space/],
  ["", /empty/],
  ['{"fields": {\n"price": ', /not valid JSON or YAML at line 2/],
  ["fields: {prise: {css: p}}", /fields: unknown field "prise"; expected name/],
  ["feilds: {}", /unknown key "feilds"/],
  ["fields: {price: {css: p, atribute: a}}", /fields\.price: .*unknown key "atribute"/],
  ["fields: {price: [{css: p}, {script: p}]}", /fields\.price.*1.*path/],
  ["fields: {price: .price}", /fields\.price: expected a rule with "css"/],
  ["fields:\n  price:\n    css: #buy", /fields\.price.*css.*quotes/],
  ["fields: {price: {css: 'p['}}", /fields\.price\.css: "p\[" is not a CSS selector/],
  ["fields: {price: {css: 'div p:nope'}}", /not a CSS selector.*nope/],
  ["fields: {price: {css: 'div:first p:nope'}}", /not a CSS selector/],
  ["fields: {sku: [{script: s, path: 'a[b'}]}", /fields\.sku\[0\]\.path/],
  ["fields: {sku: {css: p, pattern: '('}}", /fields\.sku\.pattern: Invalid regular expression/],
  ["fields: {sku: {css: p, cents: true}}", /fields\.sku\.cents/],
  [Buffer.from([0x66, 0xe9, 0x3a]), /save the file as UTF-8/],
])("refuses %s by its place and cause", (source, message) => {
  expect(() => parseRules(source)).toThrow(InputError);
  expect(() => parseRules(source)).toThrow(message);
});
