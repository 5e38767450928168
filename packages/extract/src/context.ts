import type { FieldDefinition } from "@crawldeck/model/fields";
import { fieldsOf, type Rules } from "@crawldeck/model/rules";
import { findHeading } from "./page/heading";
import type { Page } from "./page/page";
import { findPriceTags, type PriceTag } from "./page/price-tags";
import { type Regions, regionsOf } from "./page/regions";
import { type Element, textOf } from "./page/tree";
import type { Answers } from "./requests/answers";
import { likeness, plainText, wordsOf } from "./values/text";

/** What every strategy may know of the page, in order to tell its product from the others that it mentions. */
export interface Context extends Regions {
  page: Page;
  rules: Rules | null;
  /** The responses to the rules' requests. */
  answers?: Answers;
  /** The time of the visit, and whether the result has come to depend on it. */
  clock?: { atMs: number; isRead: boolean };
  /** The domain's catalogue. */
  fields: readonly FieldDefinition[];
  heading: Element | null;
  /** From 0 to 1: how well a name fits the page's heading or title. */
  fitsTitle(name: string): number;
  priceTags: readonly PriceTag[];
  shownAmounts: ReadonlySet<string>;
}

export function contextOf(page: Page, rules: Rules | null, readsPrices = true): Context {
  const titles = [page.metas.get("og:title")?.content, page.title].flatMap((title) =>
    title ? plainText(title, 300) : [],
  );
  const priceTags = readsPrices ? findPriceTags(page) : [];
  const heading = findHeading(page, titles, priceTags);
  const titleWords = [...titles, heading ? textOf(page, heading, 300) : ""].map(wordsOf);
  return {
    page,
    rules,
    fields: fieldsOf(rules),
    heading,
    ...regionsOf(page, heading),
    fitsTitle(name) {
      const words = wordsOf(name.includes("&") ? plainText(name, 300) : name);
      return Math.max(...titleWords.map((title) => likeness(words, title)));
    },
    priceTags,
    shownAmounts: new Set(priceTags.map(({ amount }) => amount)),
  };
}
