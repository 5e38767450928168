import { requireDomain } from "@crawldeck/db/domains/find";
import { listCustomFields, listRuleVersions } from "@crawldeck/db/rules/find";
import { publishRules, rollBackRules } from "@crawldeck/db/rules/publish";
import { parseRules } from "@crawldeck/extract/parse-rules";
import { daySchema } from "@crawldeck/model/day";
import { fieldSchema } from "@crawldeck/model/fields";
import { InputError } from "@crawldeck/model/input-error";
import { filterTextSchema } from "@crawldeck/model/replay";
import type { Rules } from "@crawldeck/model/rules";
import { suggestFix } from "@crawldeck/pipeline/replay/suggest-fix";
import { testRules } from "@crawldeck/pipeline/replay/test-rules";
import * as z from "zod";
import { operatorProcedure, router, unsharedViewerProcedure, viewerProcedure } from "../trpc";
import { noteSchema, rulesTextSchema, versionSchema } from "./inputs";

const byDomain = z.object({ domain: filterTextSchema });
const trialInput = byDomain.extend({ field: fieldSchema, day: daySchema.optional() });
const publishInput = byDomain.extend({
  text: rulesTextSchema,
  note: noteSchema.optional(),
  /** The version that the author began from, 0 for none. */
  basedOn: versionSchema.optional(),
});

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
        if (error instanceof InputError) return { fault: error.message, result: null };
        throw error;
      }
      return { fault: null, result: await testRules(ctx, { ...input, domainId }, rules, signal) };
    }),

  publish: operatorProcedure.input(publishInput).mutation(async ({ ctx, input }) => {
    const domain = await requireDomain(ctx.db, input.domain);
    const publication = { author: ctx.operator, note: input.note || null, basedOn: input.basedOn };
    return { version: await publishRules(ctx.db, domain.id, parseRules(input.text), publication) };
  }),

  rollBack: operatorProcedure.input(byDomain.extend({ version: versionSchema })).mutation(async ({ ctx, input }) => {
    const domain = await requireDomain(ctx.db, input.domain);
    return { version: await rollBackRules(ctx.db, domain.id, input.version, { author: ctx.operator }) };
  }),
});
