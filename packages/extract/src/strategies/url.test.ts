import { expect, test } from "vitest";
import { extractHtml, jsonLd } from "../test-page";

test.each([
  ["/lamp?sku=HL-1", "HL-1"],
  ["/index.php?route=product&product_id=512", "512"],
  ["/halden-lamp-p0048151.html", "0048151"],
  ["/halden-lamp/dp/B00EXAMPL3/ref=x", "B00EXAMPL3"],
  ["/item/93100442_halden-lamp", "93100442"],
  ["/lamp-2024", null],
  ["/lamp-12000mah", null],
  ["/lamp?utm_id=1234567", null],
])("the code in %s is %s", (path, sku) => {
  const html = jsonLd({ "@type": "Product", name: "Lamp", offers: { price: 9 } });
  expect(extractHtml(html, `https://shop.example${path}`).product?.sku).toBe(sku);
});

test("a number deep in the path counts once the page prints it too", () => {
  const html = jsonLd({ "@type": "Product", name: "Lamp", offers: { price: 9 } });
  const url = "https://shop.example/c12x5550123/lamps/halden.html";
  expect(extractHtml(html, url).product?.sku).toBeNull();
  expect(extractHtml(`${html}<p>Advert 5550123</p>`, url).product?.sku).toBe("5550123");
});
