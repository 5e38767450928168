import { requireDomain } from "@crawldeck/db/domains/find";
import { listCustomFields, listRuleVersions } from "@crawldeck/db/rules/find";
import { publishRules, rollBackRules } from "@crawldeck/db/rules/publish";
import { editRules } from "@crawldeck/extract/edit-rules";
import { locateFault } from "@crawldeck/extract/locate-fault";
import { parseRules } from "@crawldeck/extract/parse-rules";
import { daySchema } from "@crawldeck/model/day";
import { fieldSchema } from "@crawldeck/model/fields";
import { InputError } from "@crawldeck/model/input-error";
import { filterTextSchema } from "@crawldeck/model/replay";
import { type Rules, ruleSchema, rulesFor } from "@crawldeck/model/rules";
import { pickRule } from "@crawldeck/pipeline/replay/pick-rule";
import { readPage } from "@crawldeck/pipeline/replay/read-page";
import { refuseDoubtful, reviewRollBack, reviewRules } from "@crawldeck/pipeline/replay/review-rules";
import { suggestFix } from "@crawldeck/pipeline/replay/suggest-fix";
import { testRules } from "@crawldeck/pipeline/replay/test-rules";
import * as z from "zod";
import { captureInput, namedCapture } from "../captures/inputs";
import { operatorProcedure, router, unsharedViewerProcedure, viewerProcedure } from "../trpc";
import { noteSchema, rulesTextSchema, versionSchema } from "./inputs";

const byDomain = z.object({ domain: filterTextSchema });
const trialInput = byDomain.extend({ field: fieldSchema, day: daySchema.optional() });
const publishInput = byDomain.extend({
  text: rulesTextSchema,
  note: noteSchema.optional(),
  /** The version that the author began from, 0 for none. */
  basedOn: versionSchema.optional(),
  /** Although the values on archived pages do not fit the last known ones. */
  force: z.boolean().optional(),
});

const rollBackInput = publishInput.pick({ domain: true, basedOn: true }).extend({ version: versionSchema });

export const rulesRouter = router({
  versions: viewerProcedure.input(byDomain).query(async ({ ctx, input }) => {
    const versions = await listRuleVersions(ctx.db, (await requireDomain(ctx.db, input.domain)).id);
    return versions.map((version) => ({ ...version, createdAt: version.createdAt.toISOString() }));
  }),

  /** Without a domain, those of all domains. */
  customFields: viewerProcedure
    .input(byDomain.partial())
    .query(async ({ ctx, input: { domain } }) =>
      listCustomFields(ctx.db, { domainIds: domain ? [(await requireDomain(ctx.db, domain)).id] : undefined }),
    ),

  suggest: unsharedViewerProcedure
    .input(trialInput)
    .query(async ({ ctx, input, signal }) =>
      suggestFix(ctx, { ...input, domain: await requireDomain(ctx.db, input.domain) }, signal),
    ),

  /** A half-typed draft is expected, so its fault is a value. */
  test: unsharedViewerProcedure
    .input(trialInput.extend({ text: rulesTextSchema }))
    .query(async ({ ctx, input, signal }) => {
      const { id: domainId } = await requireDomain(ctx.db, input.domain);
      let rules: Rules;
      try {
        rules = parseRules(input.text);
      } catch (error) {
        if (error instanceof InputError)
          return { fault: error.message, place: locateFault(input.text, error.message), result: null };
        throw error;
      }
      return { fault: null, place: null, result: await testRules(ctx, { ...input, domainId }, rules, signal) };
    }),

  /** The draft with one more rule for the field, which is tried last. */
  add: unsharedViewerProcedure
    .input(z.object({ text: rulesTextSchema, field: fieldSchema, rule: ruleSchema }))
    .query(({ input: { text, field, rule } }) => editRules(text, field, [...rulesFor(parseRules(text), field), rule])),

  /** A preview whose elements bear the numbers that `pick` takes. */
  pickable: viewerProcedure.input(captureInput).query(async ({ ctx, input }) => {
    const { capture } = await namedCapture(ctx.db, input);
    return { html: (await ctx.pool.run("previewNumbered", await readPage(ctx, capture))).value };
  }),

  pick: unsharedViewerProcedure
    .input(captureInput.extend({ ...trialInput.shape, text: rulesTextSchema, element: z.int32().min(1) }))
    .query(async ({ ctx, input, signal }) =>
      pickRule(ctx, { ...input, ...(await namedCapture(ctx.db, input)) }, signal),
    ),

  review: unsharedViewerProcedure
    .input(byDomain.extend({ text: rulesTextSchema, day: daySchema.optional() }))
    .query(async ({ ctx, input: { domain, text, day } }) =>
      reviewRules(ctx, await requireDomain(ctx.db, domain), parseRules(text), day),
    ),

  publish: operatorProcedure.input(publishInput).mutation(async ({ ctx, input }) => {
    const domain = await requireDomain(ctx.db, input.domain);
    const rules = parseRules(input.text);
    if (!input.force) refuseDoubtful(await reviewRules(ctx, domain, rules), "add force");
    const publication = { author: ctx.operator, note: input.note || null, basedOn: input.basedOn };
    return { version: await publishRules(ctx.db, domain.id, rules, publication) };
  }),

  rollBack: operatorProcedure.input(rollBackInput).mutation(async ({ ctx, input }) => {
    const domain = await requireDomain(ctx.db, input.domain);
    refuseDoubtful(
      await reviewRollBack(ctx, domain, input.version),
      "open that version and publish it from the editor",
    );
    return {
      version: await rollBackRules(ctx.db, domain.id, input.version, { author: ctx.operator, basedOn: input.basedOn }),
    };
  }),
});
