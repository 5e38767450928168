import { type Field, isAmountField } from "@crawldeck/model/fields";
import type { Claim, Report } from "../claim";
import type { Context } from "../context";
import { isShopName } from "../page/heading";
import type { Page } from "../page/page";
import { attribute, tagged } from "../page/tree";
import { signIn } from "../values/currency";
import { machineAmount } from "../values/machine-amount";
import { inForce } from "./sale-dates";

/** For each field, the confidence and the tags in order of preference. `og:` also stands for `product:`. */
const TAGS: readonly (readonly [Field, number, string])[] = [
  ["name", 0.5, "og:title twitter:title"],
  ["brand", 0.7, "og:brand"],
  ["sku", 0.55, "og:sku sku og:retailer_item_id og:retailer_part_no"],
  ["gtin", 0.7, "og:gtin og:ean og:upc og:isbn book:isbn"],
  ["mpn", 0.7, "og:mfr_part_no og:mpn"],
  ["price", 0.7, "og:sale_price:amount og:price:amount og:price og:product:price:amount price"],
  ["regularPrice", 0.6, "og:original_price:amount og:price:standard_amount"],
  ["currency", 0.7, "og:sale_price:currency og:price:currency og:product:price:currency"],
  ["availability", 0.65, "og:availability"],
  ["image", 0.7, "og:image:secure_url og:image twitter:image"],
  ["description", 0.5, "og:description description"],
  ["condition", 0.7, "og:condition"],
];

/** OpenGraph and the product tags that catalogues read. */
export function readMeta(context: Context): Report {
  const { page, shownAmounts } = context;
  const anyTagOf = (name: string) => page.metas.get(name.replace(/^og:/, "product:")) ?? page.metas.get(name);
  const sale = {
    amount: anyTagOf("og:sale_price:amount")?.content,
    from: anyTagOf("og:sale_price_dates:start")?.content,
    until: anyTagOf("og:sale_price_dates:end")?.content,
  };
  const isSaleOn = inForce(context, [sale, { amount: anyTagOf("og:price:amount")?.content }], (own) => own)[0] === sale;
  const tagOf = (name: string) => (isSaleOn || !name.startsWith("og:sale_price") ? anyTagOf(name) : undefined);
  const claims: Claim[] = [];
  const add = (field: Field, confidence: number, tag: ReturnType<typeof tagOf>) => {
    if (tag) claims.push({ field, raw: tag.content, confidence, element: tag.element, path: "content" });
  };
  for (const [field, confidence, names] of TAGS) {
    add(
      field,
      confidence,
      names
        .split(" ")
        .map(tagOf)
        .find((tag) => tag && !/^0+([.,]0+)?$/.test(tag.content)),
    );
  }
  const image = claims.find(({ field }) => field === "image");
  if (image) {
    const alike = tagged(page, "meta").filter((tag) => attribute(tag, "property") === "og:image");
    const parts = alike.length > 1 ? alike.map((tag) => attribute(tag, "content") ?? "") : [image.raw];
    claims.push({ ...image, field: "images", parts });
  }
  const name = claims.find(({ field }) => field === "name");
  if (name) name.value = withoutShopName(name.raw, page);
  const has = (field: Field) => claims.some((claim) => claim.field === field);
  if (tagOf("og:sale_price:amount") && !has("regularPrice")) add("regularPrice", 0.6, tagOf("og:price:amount"));
  for (const slot of [1, 2]) {
    const label = page.metas.get(`twitter:label${slot}`)?.content.toLowerCase();
    if ((label === "price" || label === "availability") && !has(label)) add(label, 0.55, tagOf(`twitter:data${slot}`));
  }
  const currency = claims.find(({ field }) => field === "currency")?.raw;
  for (const claim of claims) {
    if (!isAmountField(claim.field)) continue;
    claim.value = machineAmount(claim.raw, shownAmounts, currency) ?? undefined;
    claim.currency = currency ?? signIn(claim.raw);
  }
  const type = page.metas.get("og:type")?.content.toLowerCase() ?? "";
  const isProduct = /product(?!\.group|s)|(^|:)item$/.test(type);
  return {
    claims,
    productScore: has("price") ? (isProduct ? 0.85 : 0.6) : isProduct ? 0.45 : 0,
    nonProductScore: type === "product.group" ? 0.4 : type === "article" && !has("price") ? 0.15 : 0,
  };
}

/** "Desk lamp | Lumen Shop" gives "Desk lamp". */
function withoutShopName(title: string, page: Page): string {
  const [, name, suffix = ""] = /^(.+) [|–—·-] (.+)$/.exec(title.slice(0, 500)) ?? [];
  return name && isShopName(page, suffix) ? name : title;
}
