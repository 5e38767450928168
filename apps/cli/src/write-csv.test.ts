import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { writeCsv } from "./write-csv";

test("a shop's text stays one cell of text", async () => {
  const product = {
    name: '=SUM(A1) "Лампа",\nwhite',
    brand: "@home; -1",
    price: "90.00",
    categoryPath: ["Home", "Light"],
  };
  const out = new PassThrough({ encoding: "utf8" });
  await writeCsv(
    [{ url: "https://shop.example/p", domain: "shop.example", observedAt: "2026-03-14T09:30:00.000Z", product }],
    out,
  );
  expect(out.read().split("\r\n")).toEqual([
    expect.stringMatching(/^\uFEFFurl,domain,observedAt,name,brand,sku,gtin,mpn,price,/),
    `https://shop.example/p,shop.example,2026-03-14T09:30:00.000Z,"'=SUM(A1) ""Лампа"",\nwhite","'@home; -1",,,,90.00,,,,,,,,Home > Light,,`,
    "",
  ]);
});
