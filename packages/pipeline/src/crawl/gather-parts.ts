import { nextStep, noteUnchecked } from "@crawldeck/core/rendering/page-kinds";
import type { Part } from "@crawldeck/model/capture";
import { ownRequests } from "@crawldeck/model/requests";
import { ParseError } from "../pool/parse-error";
import { addToBatch, type Batch, emptyBatch } from "./batch";
import type { Gathered } from "./gathered";
import { makeRequests } from "./make-requests";
import type { PageTrail } from "./page-trail";
import { type Gathering, inputOf, renderAndLearn, takeShortcut } from "./rendering/gathering";
import { type Learner, learnerOf } from "./rendering/learner";
import type { Response } from "./request";
import { isOwnFault } from "./retry-or-give-up";

/** Fetches what a page needs beside its own response: its data requests, or else a run in the browser. */
export async function gatherParts(trail: PageTrail, page: Response): Promise<Gathered> {
  const results = emptyBatch();
  if (trail.site.cookies.isOn) trail.setCookies = page.setCookies ?? [];
  try {
    for (;;) {
      trail.rules = trail.site.rules;
      const gathered = await gatherUnderRules(trail, page, results);
      if (gathered !== "rules-changed") return gathered;
    }
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const failure = { cause: "parse", message: error.message } as const;
    const reply = { at: new Date(), results: {}, failure, blame: "final", retryAfterMs: null, response: null } as const;
    return { kind: "failed", reply: { kind: "failed", ...reply }, results };
  }
}

const isAdaptive = ({ domain, rendering }: PageTrail["site"]) => domain.settings.render || Boolean(rendering?.guard);

/** Whether a page's body must be looked at to tell what else it needs. */
export function mayHaveParts({ site, rules }: PageTrail): boolean {
  return isAdaptive(site) || ownRequests(rules.rules).length > 0;
}

async function gatherUnderRules(trail: PageTrail, page: Response, results: Batch): Promise<Gathered | "rules-changed"> {
  const { site, entry } = trail;
  const { pool } = site.services;
  const input = inputOf({ trail, page });
  const done = (parts: Part[]): Gathered => ({ kind: "parts", parts, results });
  if (!mayHaveParts(trail)) return done([]);

  const survey = isAdaptive(site) ? (await pool.run("surveyPage", input)).value : null;
  const plan = survey?.own ?? (await pool.run("planRequests", input)).value;
  const made = await makeRequests(trail, plan, isOwnFault(site, entry));
  addToBatch(results, made.results);
  if (made.kind !== "parts") return { ...made, results };
  const own = made.parts;
  if (!survey?.hasScripts) return done(own);
  // The operator has said where the price is.
  if (own.length > 0 && (await pool.run("readShortcut", { ...input, parts: own })).value.pricedBy) return done(own);
  return chooseWay({ trail, page, survey, own, results }, learnerOf(site));
}

async function chooseWay(gathering: Gathering, learner: Learner): Promise<Gathered | "rules-changed"> {
  const { trail, survey, own, results } = gathering;
  const { site } = trail;
  const { era } = learner;
  const done = (parts: Part[]): Gathered => ({ kind: "parts", parts, results });
  const again: Gathered = { kind: "cancelled", results };
  for (;;) {
    if (learner.era !== era) return again;
    if (trail.rules.version !== site.rules.version) return "rules-changed";
    const { kinds, guard } = learner.state;
    const kind = kinds[survey.kind];
    const mayRender = site.domain.settings.render;
    let step = nextStep(kind, Date.now());
    // A request's sample is drawn from the pages that pass its guard, since only those can prove the guard wrong.
    if (kind && step === "sample" && (!mayRender || kind.way === "request")) step = kind.way;
    if (mayRender && learner.hasTrial && kind?.isProduct && step !== "plain") step = "check";

    if (kind && step === "plain") {
      noteUnchecked(kind, trail.entry.key);
      return done(own);
    }
    if (kind && guard && step === "request") {
      const parts = await takeShortcut(gathering, guard);
      if (parts === "cancelled") return again;
      if (parts !== "doubt") {
        const latest = () => learner.state.kinds[survey.kind] ?? kind;
        const isDue = () => mayRender && learner.era === era && nextStep(latest(), Date.now()) === "sample";
        while (isDue() && learner.checking) await waitForCheck(site, learner);
        if (isDue()) return check(gathering, learner, true);
        noteUnchecked(latest(), trail.entry.key);
        learner.noteSuccess();
        const look = await learner.watch.look(guard.files, results);
        if (look.kind === "changed" && learner.era === era) learner.withdraw(`The shop has changed ${look.url}`);
        // What the browser finds out about the pages around this one may hold for it too.
        while (learner.checking) await learner.checking;
        if (learner.era !== era) return again;
        if (look.kind === "same") return done(parts);
      }
      // Another page's check has ended meanwhile, and may have settled the doubt.
      if (parts === "doubt" && learner.state.guard !== guard) continue;
    }
    if (!mayRender) return done(own);
    if (step === "browser") return renderAndLearn(gathering, learner, false);
    if (!learner.checking) return check(gathering, learner, step === "sample");
    while (learner.checking) await waitForCheck(site, learner);
  }
}

/** The page may be the next to need a tab, so no new ones are fetched behind it. */
async function waitForCheck(site: PageTrail["site"], learner: Learner): Promise<void> {
  site.pagesInBrowser += 1;
  await learner.checking;
  site.pagesInBrowser -= 1;
}

function check(gathering: Gathering, learner: Learner, isSample: boolean): Promise<Gathered> {
  const { site } = gathering.trail;
  if (learner.state.guard) site.services.browser.scripts.forget(site.domain.name);
  const kind = learner.state.kinds[gathering.survey.kind];
  // The pages behind a sample go on.
  if (kind && isSample) Object.assign(kind, { unchecked: 0, checkedAtMs: Date.now() });
  const checked = renderAndLearn(gathering, learner, isSample).finally(() => {
    learner.checking = null;
  });
  learner.checking = checked.catch(() => {});
  return checked;
}
