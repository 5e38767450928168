import { requireDomain } from "@crawldeck/db/domains/find";
import { browseProducts, PRODUCT_SORTS } from "@crawldeck/db/products/browse";
import { countStatus, listBrands } from "@crawldeck/db/products/catalogue";
import { PRODUCT_STATUSES } from "@crawldeck/db/products/statuses";
import { NotFoundError } from "@crawldeck/model/input-error";
import * as z from "zod";
import { router, viewerProcedure } from "../trpc";
import { titleOf } from "./domain-rows";
import { directionSchema, domainNameSchema, pageSchema, textSchema, urlTextSchema } from "./inputs";
import { findPageProduct, requirePage } from "./inspect-page";

const statusSchema = z.enum(PRODUCT_STATUSES);
const filters = { brand: textSchema(2000).optional(), status: statusSchema.optional() };

const querySchema = pageSchema.extend({
  text: textSchema(300).optional(),
  ...filters,
  within: z.object({ domain: domainNameSchema, ...filters }).optional(),
  sort: z.enum(PRODUCT_SORTS).default("name"),
  direction: directionSchema,
});

export const productsRouter = router({
  list: viewerProcedure.input(querySchema.prefault({})).query(async ({ ctx, input: { within, ...query } }) =>
    browseProducts(ctx.db, {
      ...query,
      ...within,
      domain: within && (await requireDomain(ctx.db, within.domain)),
    }),
  ),
  countStatus: viewerProcedure
    .input(pageSchema.extend({ status: statusSchema }))
    .query(({ ctx, input }) => countStatus(ctx.db, input.status, input)),
  brands: viewerProcedure
    .input(z.object({ domain: domainNameSchema.optional() }))
    .query(async ({ ctx, input }) =>
      listBrands(ctx.db, input.domain ? (await requireDomain(ctx.db, input.domain)).id : undefined),
    ),
  get: viewerProcedure.input(z.object({ url: urlTextSchema })).query(async ({ ctx, input }) => {
    const page = await requirePage(ctx.db, input.url);
    const product = await findPageProduct(ctx.db, page);
    if (!product) throw new NotFoundError("No product has been seen at this URL.");
    return { ...product, domain: page.domain.name, domainTitle: titleOf(ctx, page.domain.name) };
  }),
});
