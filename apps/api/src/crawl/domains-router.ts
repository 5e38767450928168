import { parseStartUrl } from "@crawldeck/core/url/parse-start-url";
import { requestProbe, setPaused } from "@crawldeck/db/domains/control";
import { requireDomain } from "@crawldeck/db/domains/find";
import { listDomainNames } from "@crawldeck/db/domains/list-names";
import { listOtherHosts } from "@crawldeck/db/domains/list-other-hosts";
import { listTransitions } from "@crawldeck/db/domains/list-transitions";
import { listTags } from "@crawldeck/db/domains/tags";
import { lockSettings } from "@crawldeck/db/domains/update-settings";
import { listTraps } from "@crawldeck/db/learning/listings";
import { listPassPages, TRACED_FIGURES } from "@crawldeck/db/passes/list-pages";
import { listPasses } from "@crawldeck/db/passes/report";
import { listRuns } from "@crawldeck/db/supplies/supply";
import { domainChangeSchema, MOST_CHANGED_DOMAINS } from "@crawldeck/model/domain-change";
import { domainSettingsSchema } from "@crawldeck/model/domain-settings";
import { InputError, NotFoundError } from "@crawldeck/model/input-error";
import { mergeEdit } from "@crawldeck/model/merge-edit";
import { findScriptDrawn } from "@crawldeck/model/script-drawn";
import { urlRulesSchema } from "@crawldeck/model/url-rules";
import { startCrawl } from "@crawldeck/pipeline/crawl/start-crawl";
import { setListingUnbounded, undoLearntRule } from "@crawldeck/pipeline/learn/undo-learnt";
import { saveSettings } from "@crawldeck/pipeline/publish/apply-url-rules";
import { retireDomain } from "@crawldeck/pipeline/publish/remove-domain";
import { changeDomains, previewChange } from "@crawldeck/pipeline/shops/change-domains";
import { describeRendering } from "@crawldeck/pipeline/shops/describe-rendering";
import { editStartUrls } from "@crawldeck/pipeline/shops/edit-start-urls";
import { tryUrlRules } from "@crawldeck/pipeline/shops/try-url-rules";
import * as z from "zod";
import { operatorProcedure, router, unsharedViewerProcedure, viewerProcedure } from "../trpc";
import { browseDomains, domainQuerySchema } from "./browse-domains";
import { readDomainRows, titleOf, withTitle } from "./domain-rows";
import { domainOperator, domainViewer, pageSchema, seenSchema, startUrlsChangeSchema, urlTextSchema } from "./inputs";
import { hideSecrets, mergeSecrets, secretsEditSchema } from "./secret-settings";

const LAST_MS = Date.UTC(9999, 0);
const instantMs = z.int().min(0).max(LAST_MS);
const PASSES_CHARTED = 60;
const RUNS_SHOWN = { limit: 10, mostPages: 50_000 };
const TRAPS_SHOWN = 50;

/** Secrets and drift have their own ways in. */
const { shape } = domainSettingsSchema.omit({ headers: true, cookies: true, proxies: true, drift: true });
type SettingsChange = { [Key in keyof typeof shape]?: z.input<(typeof shape)[Key]> };

/** Without their defaults, so that what is not sent stays as it is. */
const settingsChangeSchema = z.strictObject(
  Object.fromEntries(Object.entries(shape).map(([key, schema]) => [key, schema.unwrap().optional()])),
) as z.ZodType<SettingsChange, SettingsChange>;

const manySchema = z.object({ ids: z.array(z.int32()).min(1).max(MOST_CHANGED_DOMAINS), change: domainChangeSchema });

export const domainsRouter = router({
  tags: viewerProcedure.query(async ({ ctx }) =>
    (await listTags(ctx.db)).map(({ tag, ids }) => ({ tag, domains: ids.length })),
  ),
  previewChange: unsharedViewerProcedure
    .input(manySchema)
    .query(({ ctx, input }) => previewChange(ctx.db, input.ids, input.change)),
  change: operatorProcedure
    .meta({ recordsItself: true })
    .input(manySchema.extend({ digest: z.string().max(64) }))
    .mutation(({ ctx, input: { ids, change, digest } }) =>
      changeDomains(ctx.db, ids, change, { by: ctx.operator, digest }),
    ),
  list: viewerProcedure.input(domainQuerySchema.prefault({})).query(({ ctx, input }) => browseDomains(ctx, input)),
  names: viewerProcedure.query(async ({ ctx }) =>
    (await listDomainNames(ctx.db)).map((domain) => ({ domain, title: titleOf(ctx, domain) })),
  ),
  get: domainViewer.query(async ({ ctx }) => {
    const [row] = await readDomainRows(ctx.db, ctx.domain.id);
    if (!row) throw new NotFoundError("That domain has been removed.");
    const { headers, cookies, proxies, ...settings } = ctx.domain.settings;
    const reading = ctx.domain.feedReading;
    const { startUrls, rulesVersion } = ctx.domain;
    return {
      ...withTitle(ctx, row),
      startUrls,
      otherHosts: (await listOtherHosts(ctx.db, ctx.domain.id)).map((host) => ({
        ...host,
        title: titleOf(ctx, host.domain),
      })),
      rulesVersion,
      settings,
      scriptDrawn: findScriptDrawn(ctx.domain),
      rendering: await describeRendering(ctx.db, ctx.domain),
      feed: reading && { phase: reading.phase, listed: reading.listed, fault: reading.fault },
      secrets: hideSecrets({ headers, cookies, proxies }),
    };
  }),
  transitions: domainViewer
    .input(pageSchema.extend({ toMs: instantMs.default(LAST_MS) }))
    .query(({ ctx, input }) => listTransitions(ctx.db, ctx.domain.id, input)),
  /** Newest first. */
  passes: domainViewer.query(async ({ ctx }) =>
    (await listPasses(ctx.db, ctx.domain.id, PASSES_CHARTED)).map(({ startedAt, endedAt, coverage }) => ({
      fromMs: startedAt.getTime(),
      toMs: endedAt.getTime(),
      ...coverage,
    })),
  ),
  runs: domainViewer.query(async ({ ctx }) =>
    (await listRuns(ctx.db, ctx.domain.id, RUNS_SHOWN)).map((run) => ({
      ...run,
      isCut: run.pages === RUNS_SHOWN.mostPages,
    })),
  ),
  passPages: domainViewer
    .input(pageSchema.extend({ figure: z.enum(TRACED_FIGURES), fromMs: instantMs, toMs: instantMs }))
    .query(({ ctx, input }) => listPassPages(ctx.db, ctx.domain.id, input)),
  tryUrlRules: domainViewer
    .input(z.object({ rules: urlRulesSchema }))
    .query(({ ctx, input }) => tryUrlRules(ctx, ctx.domain.id, input.rules)),
  learnt: domainViewer.query(async ({ ctx }) => ({
    rules: ctx.domain.learntUrlRules.toReversed(),
    traps: (await listTraps(ctx.db, ctx.domain.id, TRAPS_SHOWN)).map(({ tally, countedAt, ...listing }) => ({
      ...listing,
      skipped: tally.skipped,
      example: tally.example ?? null,
      countedAtMs: countedAt.getTime(),
    })),
  })),

  setPaused: domainOperator
    .input(z.object({ isPaused: z.boolean() }))
    .mutation(({ ctx, input }) => setPaused(ctx.db, ctx.domain.id, input.isPaused)),
  probeNow: domainOperator.mutation(async ({ ctx }) => {
    if (!(await requestProbe(ctx.db, ctx.domain.id))) throw new InputError("The breaker is no longer open.");
  }),
  crawlAgain: domainOperator.mutation(async ({ ctx }) => {
    const { startUrls, name } = ctx.domain;
    await startCrawl(ctx.db, { urls: (startUrls.length > 0 ? startUrls : [name]).map(parseStartUrl), again: true });
    const { pass, isPaused } = await requireDomain(ctx.db, name);
    return { isNewPass: pass > ctx.domain.pass, isPaused };
  }),
  updateSettings: domainOperator
    .input(
      z.object({ settings: settingsChangeSchema.default({}), secrets: secretsEditSchema.optional(), seen: seenSchema }),
    )
    .mutation(async ({ ctx, input: { settings, secrets, seen } }) => {
      const stored = await lockSettings(ctx.db, ctx.domain.id);
      const change = { ...mergeEdit(stored, settings, seen), ...(secrets && mergeSecrets(stored, secrets, seen)) };
      await saveSettings(ctx.db, ctx.domain.id, change, ctx.role);
    }),
  editStartUrls: domainOperator
    .input(startUrlsChangeSchema)
    .mutation(({ ctx, input }) => editStartUrls(ctx.db, ctx.domain.id, input)),
  undoLearntRule: domainOperator
    .input(z.object({ id: z.int32() }))
    .mutation(({ ctx, input }) => undoLearntRule(ctx.db, ctx.domain.id, input.id, ctx.operator)),
  setListingUnbounded: domainOperator
    .input(z.object({ family: urlTextSchema, isUnbounded: z.boolean() }))
    .mutation(({ ctx, input }) => setListingUnbounded(ctx.db, ctx.domain.id, input.family, input.isUnbounded)),
  remove: domainOperator.meta({ recordsItself: true }).mutation(async ({ ctx }) => {
    if (ctx.domain.demoShop) await ctx.demo?.dropShop(ctx.domain.demoShop);
    await retireDomain(ctx.db, ctx.domain.id, ctx.change());
    await ctx.archive.removeDomain(ctx.domain.name);
  }),
});
