// The pure steps of reading a page without the browser, and of holding that against what the browser showed.

import { type Part, shownOf } from "@crawldeck/model/capture";
import type { Product } from "@crawldeck/model/product";
import { learntRequests, ownRequests } from "@crawldeck/model/requests";
import { rulesFor } from "@crawldeck/model/rules";
import { utf8Of } from "../charset/decode-html";
import { extractPage, type PageInput, readShell } from "../extract-page";
import { parsePage } from "../page/page";
import { answerOf } from "./answers";
import { differingFields } from "./compare-readings";
import { isCoveredBy } from "./learn/request-slots";
import { digestOf, hasScripts, keptMarks, layoutOf, marksOf, writesPrice } from "./page-marks";
import { PlainPage, type Plan } from "./plain-page";
import { traitsOf } from "./response-traits";

export { differingFields, isCoveredBy, keptMarks };

export interface Survey {
  hasScripts: boolean;
  /** Pages of one kind are read in one way. */
  kind: string;
  own: Plan;
  /** Null where nothing is learnt, or this page gives no values for it. */
  learnt: Plan | null;
  marks: string[];
}

export function surveyPage(input: PageInput): Survey {
  const product = readShell(input);
  const plain = new PlainPage(input, () => product);
  const learnt = plain.plan(learntRequests(input.rules));
  const isPlanned = learnt.requests.length > 0 && learnt.unmade.length === 0;
  const values = [...new Set(learnt.requests.flatMap((request) => Object.values(request.values)))];
  return {
    hasScripts: hasScripts(plain.page),
    kind: `${product?.price ? "priced" : product ? "unpriced" : "other"} ${layoutOf(plain.page)}`,
    own: plain.plan(ownRequests(input.rules)),
    learnt: isPlanned ? learnt : null,
    marks: isPlanned ? marksOf(plain.page, values) : [],
  };
}

export interface Shortcut {
  product: Product | null;
  /** The request whose response gave the price. */
  pricedBy: string | null;
  /** Digests of what sets the responses, and what was read from them, apart from others. */
  traits: string[];
}

/** Reads a plain page with its data responses. */
export function readShortcut(input: PageInput): Shortcut {
  const { product, candidates } = extractPage(input, { evidence: true });
  const ruled = candidates.find(({ field, strategy }) => field === "price" && strategy === "rules");
  const pricedBy = (ruled?.value === product?.price && /^request ([\w-]+)/.exec(ruled?.where ?? "")?.[1]) || null;
  if (!product) return { product, pricedBy, traits: [] };
  const names = learntRequests(input.rules).map(([name]) => name);
  const slug = input.url.split(/[?#]/, 1)[0]?.split("/").findLast(Boolean) ?? "";
  const traits = names.flatMap((name, at) => {
    const part = input.parts?.find((each) => each.name === name);
    if (!part) return `${at} none`;
    const answer = answerOf(name, part);
    const namesPage = /[a-z]/i.test(slug) && answer.text.includes(slug);
    return [`status ${part.status}`, `names the page: ${namesPage}`, ...traitsOf(answer, product)].map(
      (trait) => `${at} ${trait}`,
    );
  });
  for (const key of ["price", "regularPrice", "name", "image", "sku"] as const) {
    const isRead = candidates.some(({ field, strategy }) => field === key && strategy === "rules");
    if (rulesFor(input.rules ?? null, key).length > 0) traits.push(`${key} read: ${isRead}`);
  }
  // A rule overrules what the plain page says, which matters where the page says something new.
  for (const { field, strategy, value } of candidates) {
    if (field === "availability" || field === "currency") traits.push(`${field} ${strategy} ${value}`);
  }
  traits.push(`${product.availability} ${product.currency}`, `digits ${product.price?.length}`);
  return { product, pricedBy, traits: traits.map(digestOf) };
}

export interface Shown {
  product: Product | null;
  /** Whether the plain page would have done as well. Null when this page cannot tell. */
  isPlainEnough: boolean | null;
}

const OFFER_WORD = /price|discount|promo|sale|stock/i;
const SMALL_RESPONSE = 1000;

/** Reads a rendered page, and holds it against the plain one. */
export function readShown(input: PageInput & { parts: readonly Part[] }): Shown {
  const plainInput = { ...input, parts: input.parts.filter(({ name }) => name !== undefined) };
  const { product, links } = extractPage(input, { links: true });
  const plain = extractPage(plainInput, { links: true });
  if (!product) {
    const known = new Set(plain.links);
    const isDrawn = textLengthOf(input) > 1.2 * textLengthOf(plainInput) + 40;
    return { product, isPlainEnough: !plain.product && !isDrawn && links.every((link) => known.has(link)) };
  }
  // A script that asks about this offer may show another price on the next page, though it did not on this one.
  const asksForOffer = input.parts.some(({ kind, name, url, body }) => {
    if (kind !== "data" || name || /cart|basket|checkout|recommend|related|review/i.test(url)) return false;
    const text = Buffer.from(body).toString();
    const amounts = product.price ? [product.price, product.price.replace(".", "")] : [];
    return (
      amounts.some((amount) => text.includes(amount)) ||
      (text.length < SMALL_RESPONSE && OFFER_WORD.test(new URL(url).pathname + text))
    );
  });
  if (asksForOffer || differingFields(product, plain.product).length > 0) return { product, isPlainEnough: false };
  if (product.price === null) return { product, isPlainEnough: null };
  // The same goes for one that wrote the price which stood there already.
  const sent = parsePage(utf8Of(input.body, input.contentType).bytes, input.url);
  return { product, isPlainEnough: !writesPrice(sent, product.price) };
}

function textLengthOf(input: PageInput): number {
  const { body, contentType } = shownOf(input);
  return parsePage(utf8Of(body, contentType).bytes, input.url).texts.reduce((sum, { value }) => sum + value.length, 0);
}
