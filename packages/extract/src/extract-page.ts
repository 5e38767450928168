import { shownOf } from "@crawldeck/model/capture";
import { EXCERPT_TYPE } from "@crawldeck/model/feed";
import type { Product, Strategy } from "@crawldeck/model/product";
import { utf8Of } from "./charset/decode-html";
import type { Report, Vote } from "./claim";
import { contextOf } from "./context";
import { candidateOf } from "./evidence";
import type { Extraction } from "./extraction";
import { electorateOf, isProductPage, mergeReports } from "./merge/merge-reports";
import { withoutStalePrice } from "./merge/redrawn-price";
import { linksOf, NO_LINKS } from "./page/links";
import { parsePage } from "./page/page";
import { findPriceTags } from "./page/price-tags";
import { looksScriptDrawn } from "./page/script-drawn";
import type { PageInput } from "./page-input";
import { extractExcerpt } from "./readers/excerpt";
import { answersIn } from "./requests/answers-in";
import { STRATEGIES } from "./strategies/registry";
import { extractSupplied } from "./supplied/extract-supplied";
import { currenciesOf } from "./values/currency";
import { detached } from "./values/text";

export type { Extraction, PageInput };

export interface ExtractOptions {
  /** Also list the links that a crawler may follow. */
  links?: boolean;
  /** Also list every candidate. It never changes the product. */
  evidence?: boolean;
  /** Give what was read even where the page alone is not enough to call it a product's. */
  isShell?: boolean;
  /** Strategies to switch off. */
  without?: readonly Strategy[];
}

const hasOneCode = (votes: readonly Vote[]) =>
  new Set(votes.flatMap(({ field, value }) => (field === "sku" ? value : []))).size === 1;

const IN_READING_ORDER = STRATEGIES.toSorted((one, other) => Number(one.isCostly ?? 0) - Number(other.isCostly ?? 0));

/** The one function behind crawl, import, replay and `crawldeck extract`. The same input always gives the same result. */
export function extractPage(input: PageInput, options: ExtractOptions = {}): Extraction {
  const supplied = input.parts?.find(({ kind }) => kind === "supplied");
  if (supplied) {
    const parts = input.parts?.filter((part) => part !== supplied);
    return extractSupplied(input, supplied, () => extractPage({ ...input, parts }, options));
  }
  if (input.contentType === EXCERPT_TYPE) return extractExcerpt(input);
  const isOn = (strategy: Strategy) => !options.without?.includes(strategy);
  const { body, contentType } = shownOf(input);
  const { bytes, encoding } = utf8Of(body, contentType);
  const page = parsePage(bytes, input.url, encoding);
  const context = contextOf(page, isOn("rules") ? (input.rules ?? null) : null, isOn("dom"));
  context.answers = answersIn(input, readShell);
  context.clock = input.fetchedAt && { atMs: input.fetchedAt.getTime(), isRead: false };
  const reports = new Map<Strategy, Report>();
  for (const { name, read } of IN_READING_ORDER) if (isOn(name)) reports.set(name, read(context, reports));
  const electorate = electorateOf(context, reports);
  const { votes, rejected } = electorate;
  const isProduct = isProductPage(reports, votes) || (options.isShell && hasOneCode(votes));
  const first = isProduct ? mergeReports(context, electorate) : { product: null, sources: {} };
  const isRendered = first.product !== null && body !== input.body;
  const redrawn = isRendered && withoutStalePrice(context, electorate, first.product, () => readSent(input));
  const read = redrawn ? mergeReports(context, redrawn) : first;
  return {
    ...read,
    rejected,
    looksScriptDrawn: !read.product?.price && looksScriptDrawn(page, !isProduct && context.priceTags.length > 2),
    isDated: context.clock?.isRead,
    currencies: isProduct ? undefined : [...new Set(context.priceTags.flatMap(({ sign }) => currenciesOf(sign ?? "")))],
    encoding,
    title: page.title && detached(page.title, 500),
    canonicalUrl: page.canonicalUrl,
    ...(options.links ? linksOf(page) : NO_LINKS),
    candidates: options.evidence ? votes.map((vote) => candidateOf(page, vote)) : [],
  };
}

function readSent(input: PageInput) {
  const { bytes, encoding } = utf8Of(input.body, input.contentType);
  const tags = findPriceTags(parsePage(bytes, input.url, encoding));
  return { price: readShell(input)?.price ?? null, amounts: new Set(tags.map(({ amount }) => amount)) };
}

/** What a page says of its product before any script or request has added to it. */
export function readShell(input: PageInput): Product | null {
  return extractPage({ ...input, parts: [] }, { isShell: true }).product;
}
