import { expect, test } from "vitest";
import { csvWriter } from "./csv";

const PLAIN = { delimiter: ",", guardsCodes: false };
const SEMICOLON = { delimiter: ";", guardsCodes: true };
const rowOf = (product, dialect, custom = []) =>
  csvWriter(dialect, custom).rows([{ url: "u", domain: "d", observedAt: "t", product }]);

test("later and custom fields follow the released columns", () => {
  const custom = ["custom.cold", "custom.code", "custom.tags", "custom.vegan", "custom.constructor"];
  expect(csvWriter(PLAIN, custom).header).toContain(
    `condition,category,rating,goneAt,images,unitPrice,unitPriceUnit,state,stateReason,stateSince,${custom}\r\n`,
  );
  const product = {
    images: ["http://a/1", "http://a/2"],
    unitPrice: { amount: "3.99", unit: "kg" },
    custom: { cold: -18.5, code: "007", tags: ["=a", "b"], vegan: false },
  };
  expect(rowOf(product, SEMICOLON, custom)).toContain(
    `;http://a/1 http://a/2;"3,99";kg;;;;"-18,5";"007\t";'=a | b;false;\r\n`,
  );
});

test("a shop's text stays one cell of text", () => {
  const product = { name: '=SUM(A1) "Лампа",\nwhite', brand: "@home; -1", price: "90.00", categoryPath: ["A", "B"] };
  expect(csvWriter(PLAIN, []).header).toMatch(/^\uFEFFurl,domain,observedAt,name,brand,sku,gtin,mpn,price,.*\r\n$/);
  expect(rowOf(product, PLAIN)).toBe(
    `u,d,t,"'=SUM(A1) ""Лампа"",\nwhite","'@home; -1",,,,90.00,,,,,,,,A > B,,,,,,,,\r\n`,
  );
});

test.each([
  [PLAIN, /[;\t\r\n]/],
  [SEMICOLON, /[,\t\r\n]/],
])("no formula appears in a spreadsheet that splits at the other delimiter", (dialect, split) => {
  const row = rowOf({ name: 'a;=1+1;"=2",+3\n@4\t-5', sku: "=6" }, dialect);
  expect(row).toContain("1+1");
  expect(row.split(split).filter((cell) => /^"*[=+@-]/.test(cell))).toEqual([]);
});

test("for Excel, codes stay text and amounts take the locale's decimal mark", () => {
  const product = { sku: "007", gtin: "04006381333931", price: "12.05", rating: { value: 4.5 } };
  expect(rowOf(product, SEMICOLON)).toBe('u;d;t;;;"007\t";"04006381333931\t";;"12,05";;;;;;;;;"4,5";;;;;;;\r\n');
  expect(rowOf(product, PLAIN)).toBe("u,d,t,,,007,04006381333931,,12.05,,,,,,,,,4.5,,,,,,,\r\n");
});
