import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { decodeHtml } from "./decode-html";

const LATE = `<!--${" ".repeat(3000)}--><meta charset=koi8-r>`;

test.each([
  ["the header over the page", "<meta charset=utf-8>Цена", "windows-1251", 'text/html; Charset="CP1251"'],
  [
    "the page when the header's label is unknown",
    "<meta charset=shift_jis>価格",
    "shift_jis",
    "text/html; charset=none",
  ],
  ["a late declaration", `${LATE}Цена`, "koi8-r", null],
  ["Latin-1 as windows-1252", "9 €", "windows-1252", "text/html; charset=iso-8859-1"],
  ["valid UTF-8 when nothing is declared", "9 € Цена", "utf-8", null],
  ["windows-1252 for other bytes", "café 9 €", "windows-1252", "text/html"],
])("takes %s", (_, text, encoding, contentType) => {
  expect(decodeHtml(iconv.encode(text, encoding), contentType)).toEqual({ text, encoding });
});

test.each([
  ["shift_jis", "デスクライト① 価格 1,980円(税込) 在庫あり カートに入れる"],
  ["euc-jp", "デスクライト 価格 在庫あり カートに入れる"],
  ["gbk", "台灯 价格 ￥199.00 有货 加入购物车"],
  ["big5", "檯燈 價格 有現貨 加入購物車"],
  ["euc-kr", "책상 램프 가격 19,800원 장바구니 담기"],
  ["windows-874", "โคมไฟตั้งโต๊ะ ราคา 590 บาท มีสินค้า"],
  ["windows-1251", "Настольная лампа. Цена 1990 руб. В наличии"],
  ["windows-1250", "Lampa biurkowa żółta, cena 99 zł, dostępność: wysyłka dziś"],
  ["windows-1252", "Größe M, 19,99 €"],
  ["windows-1252", "£19.99"],
  ["windows-1252", "× × ×"],
])("undeclared %s is recognised behind a long script: %s", (encoding, words) => {
  const text = `<script>${"show(the.price, of.this.product);".repeat(10_000)}</script><h1>${words}</h1>`;
  expect(decodeHtml(iconv.encode(text, encoding), "text/html").text.slice(-100)).toBe(text.slice(-100));
});

test("a byte-order mark overrules the header and is dropped", () => {
  expect(decodeHtml(Buffer.from("\ufeffé"), "text/html; charset=koi8-r")).toEqual({ text: "é", encoding: "utf-8" });
});

test("UTF-8 that is cut inside a character is still UTF-8", () => {
  expect(decodeHtml(Buffer.from("Цена €").subarray(0, -1), null)).toEqual({ text: "Цена \ufffd", encoding: "utf-8" });
});

test.each([0, 1000, 1010, 5000])("the first declaration holds, %i bytes into the page", (offset) => {
  const html = `${" ".repeat(offset)}<meta charset="windows-1251">${" ".repeat(3000)}<meta charset="koi8-r">`;
  expect(decodeHtml(Buffer.from(html), "text/html").encoding).toBe("windows-1251");
});
