import { NotFoundError } from "@crawldeck/core/model/input-error";
import { requireDomain } from "@crawldeck/db/domains/find";
import { browseProducts, PRODUCT_SORTS, PRODUCT_STATUSES } from "@crawldeck/db/products/browse";
import { listBrands } from "@crawldeck/db/products/catalogue";
import * as z from "zod";
import { router, viewerProcedure } from "../trpc";
import { titleOf } from "./domain-rows";
import { directionSchema, domainNameSchema, domainViewer, pageSchema, textSchema, urlTextSchema } from "./inputs";
import { findPageProduct, requirePage } from "./inspect-page";

const querySchema = pageSchema.extend({
  text: textSchema(300).optional(),
  within: z
    .object({
      domain: domainNameSchema,
      brand: textSchema(2000).optional(),
      status: z.enum(PRODUCT_STATUSES).optional(),
    })
    .optional(),
  sort: z.enum(PRODUCT_SORTS).default("name"),
  direction: directionSchema,
});

export const productsRouter = router({
  list: viewerProcedure.input(querySchema.prefault({})).query(async ({ ctx, input: { within, ...query } }) =>
    browseProducts(ctx.db, {
      ...query,
      within: within && { ...within, domain: await requireDomain(ctx.db, within.domain) },
    }),
  ),
  brands: domainViewer.query(({ ctx }) => listBrands(ctx.db, ctx.domain.id)),
  get: viewerProcedure.input(z.object({ url: urlTextSchema })).query(async ({ ctx, input }) => {
    const page = await requirePage(ctx.db, input.url);
    const product = await findPageProduct(ctx.db, page);
    if (!product) throw new NotFoundError("No product has been seen at this URL.");
    return { ...product, domain: page.domain.name, domainTitle: titleOf(ctx, page.domain.name) };
  }),
});
