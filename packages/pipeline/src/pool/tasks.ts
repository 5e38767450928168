import { compress } from "@crawldeck/archive/format/zstd";
import { type DiffView, diffHtml } from "@crawldeck/core/diff/diff-html";
import { inertHtml } from "@crawldeck/core/diff/inert-html";
import { parseRobots } from "@crawldeck/core/robots/parse-robots";
import { readShopList, readShopTable } from "@crawldeck/core/shop-list/read-shop-list";
import { readSitemapWindow } from "@crawldeck/core/sitemap/read-sitemap-window";
import { surveySitemap } from "@crawldeck/core/sitemap/survey-sitemap";
import { previewUrlRules } from "@crawldeck/core/url/preview-url-rules";
import { extractPage, type PageInput } from "@crawldeck/extract/extract-page";
import { listAmounts } from "@crawldeck/extract/repair/list-amounts";
import { learnRequests } from "@crawldeck/extract/requests/learn/learn-requests";
import { planRequests } from "@crawldeck/extract/requests/plan-requests";
import { readShortcut, readShown, surveyPage } from "@crawldeck/extract/requests/shortcut";
import { numberElements, rulesForElement } from "@crawldeck/extract/suggest/pick-element";
import { proposeRules, tryRules } from "@crawldeck/extract/suggest/try-rules";
import { analysePage } from "./analyse-page";
import { type Body, comparedTextOf, previewPage } from "./show-capture";

function askRobots({ text, userAgent, urls }: { text: string; userAgent: string; urls: [string, ...string[]] }) {
  const { allows, ...robots } = parseRobots(text, userAgent, new URL("/robots.txt", urls[0]).href);
  return { ...robots, allowed: urls.filter(allows) };
}

/** What the parse pool can run. Inputs and results cross threads, so they must be structured-cloneable. */
export const TASKS = {
  ping: (_: null) => true,
  analysePage,
  readSitemapWindow,
  compress,
  askRobots,
  previewUrlRules,
  readShopList,
  readShopTable,
  surveySitemap,
  extractWithEvidence: (page: PageInput) => extractPage(page, { evidence: true }),
  diffPages: ({ before, after, view }: { before: Body; after: Body; view: DiffView }) =>
    diffHtml(comparedTextOf(before), comparedTextOf(after), view),
  previewPage,
  previewNumbered: (page: Body) => inertHtml(numberElements(page)),
  rulesForElement,
  planRequests,
  surveyPage,
  readShortcut,
  readShown,
  learnRequests,
  listAmounts,
  proposeRules,
  tryRules,
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
