import { hasMarks, knowsTraits } from "@crawldeck/core/rendering/guard";
import type { Exchange } from "@crawldeck/extract/requests/learn/learn-requests";
import { differingFields, isCoveredBy, type Survey } from "@crawldeck/extract/requests/shortcut";
import type { Exchange as Traffic } from "@crawldeck/fetch/browser/rendering";
import { MAX_PARTS, type Part } from "@crawldeck/model/capture";
import { fieldText, type Product } from "@crawldeck/model/product";
import type { Guard } from "@crawldeck/model/rendering";
import type { Rules } from "@crawldeck/model/rules";
import { addToBatch, type Batch } from "../batch";
import type { Gathered } from "../gathered";
import { makeRequests } from "../make-requests";
import type { PageTrail } from "../page-trail";
import { renderPage } from "../render-page";
import type { Response } from "../request";
import type { Learner, Outcome } from "./learner";
import { filesToWatch } from "./watch-files";

/** One page on its way to its parts, under one version of the rules. */
export interface Gathering {
  trail: PageTrail;
  page: Response;
  survey: Survey;
  /** The responses to the operator's requests. */
  own: Part[];
  /** Counts every request that is made for it. */
  results: Batch;
}

export function inputOf({ trail, page }: Pick<Gathering, "trail" | "page">) {
  const contentType = page.headers["content-type"] ?? null;
  return { url: trail.entry.url, body: page.body, contentType, rules: trail.rules.rules };
}

/** The responses to the learnt requests, or "doubt" where the page or they differ from all that the browser checked. */
export async function takeShortcut(gathering: Gathering, guard: Guard): Promise<Part[] | "doubt" | "cancelled"> {
  const { trail, survey, own, results } = gathering;
  if (!survey.learnt || !hasMarks(guard, survey.marks)) return "doubt";
  const made = await makeRequests(trail, survey.learnt, true);
  addToBatch(results, made.results);
  if (made.kind !== "parts") return made.kind === "failed" ? "doubt" : "cancelled";
  const parts = [...own, ...made.parts];
  const { value } = await trail.site.services.pool.run("readShortcut", { ...inputOf(gathering), parts });
  return value.pricedBy !== null && knowsTraits(guard, value.traits) ? parts : "doubt";
}

/** Renders the page, and lets the learner see how else it could have been read. */
export async function renderAndLearn(gathering: Gathering, learner: Learner, isSample: boolean): Promise<Gathered> {
  const { trail, page, survey, own, results } = gathering;
  const rendered = await renderPage(trail, page);
  addToBatch(results, rendered.results);
  if (rendered.kind !== "parts") return { ...rendered, results };
  const parts = [...rendered.parts.slice(0, MAX_PARTS - own.length), ...own];
  const { rules: _, ...plain } = inputOf(gathering);
  const { value: shown } = await trail.site.services.pool.run("readShown", { ...inputOf(gathering), parts });
  const { product, isPlainEnough } = shown;
  const traffic = rendered.traffic ?? [];
  const exchanges = traffic
    .filter(({ request, response }) => request.kind === "data" && response.status < 400)
    .map(toExchange);
  // Under other rules, the page was read for other fields.
  if (trail.rules.version === learner.state.rulesVersion) {
    const refetches = await learner.takeLesson({
      ...{ kind: survey.kind, isSample, isProduct: product !== null, isPlainEnough },
      sample: product?.price ? { ...plain, body: Uint8Array.from(plain.body), shown: product, exchanges } : null,
      tryRules: async (rules) =>
        product ? tryRules(gathering, rules, product, exchanges, traffic) : { kind: "untried" },
    });
    addToBatch(results, { refetches });
  }
  return { kind: "parts", parts, results };
}

function toExchange({ request: { method, url, headers, body }, response }: Traffic): Exchange {
  const contentType = response.headers["content-type"] ?? null;
  return { method, url, headers, requestBody: body, contentType, body: Uint8Array.from(response.body) };
}

/** Makes the rules' learnt requests without the browser, and holds what they give against what it showed. */
async function tryRules(
  gathering: Gathering,
  rules: Rules,
  shown: Product,
  exchanges: readonly Exchange[],
  traffic: readonly Traffic[],
): Promise<Outcome> {
  const { trail, own, results } = gathering;
  const { pool } = trail.site.services;
  const input = { ...inputOf(gathering), rules };
  const differs = (reason: string): Outcome => ({ kind: "differs", reason: `${reason}, on ${input.url}` });
  const { learnt, marks } = (await pool.run("surveyPage", input)).value;
  if (!learnt) return differs("The page lacks a value that the request needs");
  // An old request may go on answering, and rightly until a price next changes.
  const unasked = learnt.requests.find((request) => !exchanges.some((made) => isCoveredBy(request, made)));
  if (unasked) return differs(`The scripts do not ask for ${unasked.url}`);

  const made = await makeRequests(trail, learnt, true);
  addToBatch(results, made.results);
  if (made.kind === "cancelled") return { kind: "untried" };
  if (made.kind === "failed") return differs(made.reply.failure.message);
  const { product, pricedBy, traits } = (await pool.run("readShortcut", { ...input, parts: [...own, ...made.parts] }))
    .value;
  const [field = pricedBy ? null : "price"] = differingFields(shown, product);
  if (field === null)
    return { kind: "agrees", marks, traits, files: filesToWatch(traffic, learnt.requests, input.url) };
  if (field === "variants") return differs("The browser shows other variants than the request gives");
  const [seen, read] = [shown, product].map((each) => fieldText(each, field)?.slice(0, 60).toWellFormed() ?? "none");
  return differs(`The browser shows ${field} ${seen} and the request gives ${read}`);
}
