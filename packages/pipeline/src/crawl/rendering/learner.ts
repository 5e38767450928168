import { isDeepStrictEqual } from "node:util";
import { widened } from "@crawldeck/core/rendering/guard";
import { afterRendering, distrusting, withKind } from "@crawldeck/core/rendering/page-kinds";
import { publishRules } from "@crawldeck/db/rules/publish";
import type { Sample } from "@crawldeck/extract/requests/learn/learn-requests";
import { keptMarks } from "@crawldeck/extract/requests/shortcut";
import { InputError } from "@crawldeck/model/input-error";
import type { Guard, Rendering, Way } from "@crawldeck/model/rendering";
import { learntRequests, learntVersions, withoutLearnt } from "@crawldeck/model/requests";
import type { Rules } from "@crawldeck/model/rules";
import { ParseError } from "../../pool/parse-error";
import type { Site } from "../site";
import { FEWEST_SAMPLES, keepNotebook, type Notebook } from "./notebook";
import { FileWatch } from "./watch-files";

const CHECKS_OF_A_TRIAL = 2;
const MOST_STRIKES = 3;

/** How a request fared on a rendered page. */
export type Outcome = ({ kind: "agrees" } & Guard) | { kind: "differs"; reason: string } | { kind: "untried" };

export interface Lesson {
  kind: string;
  /** The page would have been read without the browser, had it not been drawn as a sample. */
  isSample: boolean;
  isProduct: boolean;
  isPlainEnough: boolean | null;
  /** Where the page showed a price. */
  sample: Sample | null;
  tryRules(rules: Rules): Promise<Outcome>;
}

/** A turn's knowledge of which pages need the browser, and what it makes of each that is rendered. */
export class Learner {
  readonly watch: FileWatch;
  /** Raised when trust is withdrawn. A page that was fetched before then may be of the shop as it was. */
  era = 0;
  /** The check under way. Checks go one at a time, since each may spare the next. */
  checking: Promise<unknown> | null = null;
  private readonly notebook: Notebook;

  constructor(private readonly site: Site) {
    this.watch = new FileWatch(site);
    this.notebook = keepNotebook(this.key);
  }

  private get key(): string {
    return `${this.site.domain.id} ${this.site.domain.name}`;
  }

  /** What was seen under other rules says nothing of these, which may ask for more. */
  get state(): Rendering {
    const { site } = this;
    const rulesVersion = site.rules.version;
    site.rendering ??= { rulesVersion, kinds: {}, guard: null, setback: null };
    if (site.rendering.rulesVersion !== rulesVersion) {
      site.rendering = {
        rulesVersion,
        kinds: distrusting(site.rendering.kinds, () => true),
        guard: null,
        setback: null,
      };
      Object.assign(this.notebook, { trial: null, samples: [], hasRetried: false });
    }
    return site.rendering;
  }

  get hasTrial(): boolean {
    return this.notebook.trial !== null;
  }

  /** The trusted request has read a page. */
  noteSuccess(): void {
    this.notebook.strikes = 0;
  }

  withdraw(reason: string): void {
    const { state, site, notebook } = this;
    if (!state.guard) return;
    this.era += 1;
    state.guard = null;
    state.kinds = distrusting(state.kinds, ({ way }) => way === "request");
    state.setback = { atMs: Date.now(), reason };
    Object.assign(notebook, { trial: null, strikes: 0, hasRetried: false });
    // What seemed odd may be the shop as it is now.
    for (const sample of notebook.samples) sample.isOdd = false;
    site.services.browser.scripts.forget(site.domain.name);
  }

  /** Returns the keys of the pages that were read in a way which this one has disproved. */
  async takeLesson(lesson: Lesson): Promise<string[]> {
    const { sample, isPlainEnough, isProduct, isSample } = lesson;
    const before = this.state.kinds[lesson.kind];
    const isByRequest = before?.way === "request" && this.state.guard !== null;
    let way: Way | null = isPlainEnough ? "plain" : isPlainEnough === null ? null : "browser";
    if (sample && (!isPlainEnough || isByRequest)) {
      keepNotebook(this.key, this.notebook).add(sample);
      if (await this.tryRequests(lesson)) way = "request";
      // The guard caught this page, and will catch its like.
      else if (isByRequest && this.state.guard) way = null;
    } else if (isByRequest && !isSample) way = null;
    if (way === null) return [];
    const { state } = this;
    const isDisproved = isSample && before !== undefined && way !== before.way && way !== "plain";
    // All templates share the request.
    const wrong = Object.entries(state.kinds).filter(
      ([name, { way }]) => isDisproved && (name === lesson.kind || (isByRequest && way === "request")),
    );
    const keys = wrong.flatMap(([, each]) => each.uncheckedKeys?.splice(0) ?? []);
    const kind = afterRendering(state.kinds[lesson.kind], { way, isProduct, isSample }, Date.now());
    state.kinds = withKind(state.kinds, lesson.kind, kind);
    return keys;
  }

  /** Whether the page could have been read by a request that is trusted now. */
  private async tryRequests(lesson: Lesson): Promise<boolean> {
    const { notebook } = this;
    const { rules } = this.site.rules;
    let isRead = false;
    if (rules && this.state.guard) {
      const outcome = await lesson.tryRules(rules);
      const { guard } = this.state;
      isRead = outcome.kind === "agrees" && guard !== null;
      if (outcome.kind === "agrees" && guard) {
        this.state.guard = widened(guard, outcome);
        notebook.strikes = 0;
      } else if (outcome.kind === "differs" && (lesson.isSample || ++notebook.strikes >= MOST_STRIKES)) {
        this.withdraw(outcome.reason);
        notebook.hasRetried = true;
      }
    } else if (rules && !notebook.hasRetried && learntRequests(rules).length > 0) {
      notebook.trial ??= { rules, passed: 0, guard: null };
      notebook.hasRetried = true;
    }
    if (notebook.trial) {
      const result = await this.continueTrial(lesson);
      if (result !== "failed") return isRead || result === "trusted";
    }
    if (!isRead && notebook.mayAttempt()) await this.learn();
    return isRead;
  }

  private async continueTrial(lesson: Lesson): Promise<"going" | "trusted" | "failed"> {
    const { notebook } = this;
    const { trial } = notebook;
    const outcome = trial && (await lesson.tryRules(trial.rules));
    if (!outcome || notebook.trial !== trial || outcome.kind === "untried") return "going";
    if (outcome.kind === "differs") {
      notebook.trial = null;
      if (!this.state.guard) this.state.setback = { atMs: Date.now(), reason: outcome.reason };
      return "failed";
    }
    const { marks, traits, files } = outcome;
    // A file that only one of the pages loads decides nothing for the others.
    const shared = files.filter(({ url }) => trial.guard?.files.some((file) => file.url === url) ?? true);
    trial.guard = { ...widened(trial.guard ?? { marks: keptMarks(marks), traits, files }, outcome), files: shared };
    if (++trial.passed < CHECKS_OF_A_TRIAL) return "going";
    notebook.succeeded();
    return (await this.adopt(trial.rules, trial.guard)) ? "trusted" : "going";
  }

  /** From all the samples if that can be done. Else the shop may have changed, and the latest are its word. */
  private async learn(): Promise<void> {
    const { notebook, site } = this;
    const { rules, version } = site.rules;
    const newest = notebook.samples.at(-1);
    const usual = notebook.samples.filter(({ isOdd }) => !isOdd);
    const isTrusted = this.state.guard !== null;
    const latest = notebook.samples.slice(-FEWEST_SAMPLES);
    let reason = "";
    for (const samples of isTrusted || notebook.samples.length === FEWEST_SAMPLES ? [usual] : [usual, latest]) {
      if (samples.length < FEWEST_SAMPLES) continue;
      const learning = await site.services.pool
        .run("learnRequests", { samples, rules, version: (version ?? 0) + 1 })
        .then(
          ({ value }) => value,
          (error) => (error instanceof ParseError ? { reason: error.message } : Promise.reject(error)),
        );
      if (this.state.rulesVersion !== version) return;
      if ("rules" in learning) {
        notebook.samples = samples.map(({ isOdd: _, ...sample }) => sample);
        notebook.trial = { rules: learning.rules, passed: 0, guard: null };
        return;
      }
      reason = learning.reason;
    }
    if (isTrusted && newest) newest.isOdd = true;
    else if (reason) this.state.setback = { atMs: Date.now(), reason };
  }

  /** False where the operator has published rules meanwhile. */
  private async adopt(rules: Rules, guard: Guard): Promise<boolean> {
    const { site } = this;
    const { kinds } = this.state;
    if (!isDeepStrictEqual(essenceOf(rules), essenceOf(site.rules.rules))) {
      const urls = learntRequests(rules).map(([, { url }]) => url);
      const publication = {
        author: "Crawldeck",
        note: `Learnt from rendered pages: ${urls.join(", ")}`.slice(0, 500),
        basedOn: (learntVersions(rules)[0] ?? 1) - 1,
      };
      try {
        site.rules = { rules, version: await publishRules(site.services.db, site.domain.id, rules, publication) };
      } catch (error) {
        if (error instanceof InputError) return false;
        throw error;
      }
    }
    site.rendering = { rulesVersion: site.rules.version, kinds, guard, setback: null };
    return true;
  }
}

/** The rules in force, whichever version learnt them. */
function essenceOf(rules: Rules | null): unknown {
  const inForce = rules && withoutLearnt(rules, learntVersions(rules).slice(0, 1));
  return JSON.parse(JSON.stringify(inForce).replace(/"data\d+|"learnt":\d+/g, (found) => found.replace(/\d+/, "0")));
}

const learners = new WeakMap<Site, Learner>();

export function learnerOf(site: Site): Learner {
  const learner = learners.get(site) ?? new Learner(site);
  learners.set(site, learner);
  return learner;
}
