import { Readable } from "node:stream";
import { audited } from "@crawldeck/db/audit/record";
import type { Db } from "@crawldeck/db/connect";
import { toExported, toExportedProduct } from "@crawldeck/db/products/exported";
import { readCurrentProducts } from "@crawldeck/db/products/read-current";
import { dayOf, daySchema } from "@crawldeck/model/day";
import { messageOf, NotFoundError } from "@crawldeck/model/input-error";
import { typedTimeSchema } from "@crawldeck/model/typed-time";
import { checkDays, EXPORT_FORMATS, EXPORT_ROWS, openExport } from "@crawldeck/pipeline/export/export-observations";
import { decideProduct } from "@crawldeck/pipeline/publish/decide";
import * as z from "zod";
import { urlTextSchema } from "../crawl/inputs";
import { requirePage } from "../crawl/inspect-page";
import { filterShape, readFilter } from "../crawl/product-filter";
import { defineRoute } from "./define-route";
import { listedProductSchema, observationSchema, timeSchema } from "./observation-schema";
import { defineCursor, pageOf } from "./paging";
import { findScope, scope, UNKNOWN_DOMAIN } from "./scope";

const STALL_MS = 60_000;
const MEDIA_TYPES = { jsonl: "application/x-ndjson", csv: "text/csv", parquet: "application/vnd.apache.parquet" };

const productCursor = defineCursor("products", z.tuple([z.int32(), z.guid()]));

async function readProductPage(
  db: Db,
  filter: Parameters<typeof readCurrentProducts>[1],
  { cursor, limit }: z.output<typeof productCursor.query>,
) {
  const after = cursor && { domainId: cursor[0], urlKey: cursor[1] };
  const rows = await readCurrentProducts(db, filter, { after, limit: limit + 1 });
  return productCursor.page(rows, limit, (row) => [row.domainId, row.urlKey]);
}

const listProducts = defineRoute(
  {
    id: "listProducts",
    method: "get",
    path: "/products",
    role: "viewer",
    summary: "List the newest believed observation of each product page",
    query: productCursor.query.extend({ ...scope, ...filterShape }),
    response: pageOf(listedProductSchema),
    refusals: UNKNOWN_DOMAIN,
  },
  async ({ db }, { query }) => {
    const filter = { ...(await findScope(db, query)), ...(await readFilter(db, query)) };
    const { data, nextCursor } = await readProductPage(db, filter, query);
    return { data: data.map((row) => toExportedProduct(row)), nextCursor };
  },
);

const listHeld = defineRoute(
  {
    id: "listHeldProducts",
    method: "get",
    path: "/products/held",
    role: "viewer",
    summary: "List the held products, each with the visit that is not believed",
    query: productCursor.query.extend(scope),
    response: pageOf(listedProductSchema.extend({ seen: observationSchema, isRejected: z.boolean() })),
    refusals: UNKNOWN_DOMAIN,
  },
  async ({ db }, { query }) => {
    const { data, nextCursor } = await readProductPage(db, { ...(await findScope(db, query)), status: "held" }, query);
    const held = data.flatMap((row) => {
      if (!row.suspicion?.seen) return [];
      const { seen, lastAtMs, isRejected = false } = row.suspicion;
      const visit = toExported({ ...seen, url: row.url, observedAt: new Date(lastAtMs) });
      return { ...toExportedProduct(row), seen: visit, isRejected };
    });
    return { data: held, nextCursor };
  },
);

const VERDICTS = {
  release: "Believe the last visit to a held or missing product",
  reject: "Keep a held value out of the catalogue, however often it is seen",
};

const defineVerdict = (verdict: keyof typeof VERDICTS) =>
  defineRoute(
    {
      id: `${verdict}Product`,
      method: "post",
      path: `/products/${verdict}`,
      role: "operator",
      summary: VERDICTS[verdict],
      body: z.object({
        url: urlTextSchema,
        stateSince: timeSchema.optional().describe("As you read it. Refuses a page that has changed again since"),
      }),
      response: listedProductSchema,
      refusals: { 404: "There is no such product" },
    },
    async ({ db, actor }, { body }) => {
      const { domain, key, url } = await requirePage(db, body.url);
      async function read(tx: Db) {
        const [row] = await readCurrentProducts(tx, { domain, keys: [key] }, { limit: 1 });
        if (!row) throw new NotFoundError(`${url} is not one of your products.`);
        return toExportedProduct(row);
      }
      await read(db);
      const change = { by: actor.name, action: `products.${verdict}`, target: domain.name, details: { url } };
      const seenAtMs = body.stateSince === undefined ? undefined : Date.parse(body.stateSince);
      return audited(db, change, async (tx) => {
        await decideProduct(tx, domain, { key, seenAtMs }, verdict);
        return read(tx);
      });
    },
  );

const exportProducts = defineRoute(
  {
    id: "exportProducts",
    method: "get",
    path: "/export",
    role: "viewer",
    summary: "Download products or offers, or their whole history, as one file",
    query: z.object({
      format: z.enum(EXPORT_FORMATS).default("jsonl"),
      rows: z.enum(EXPORT_ROWS).default("products").describe("With offers, one row for each variant"),
      history: z.enum(["true", "false"]).default("false").describe("One row for each capture"),
      domain: scope.domain,
      ...filterShape,
      from: daySchema.optional().describe("With history, its first UTC day"),
      to: daySchema.optional().describe("With history, its last UTC day"),
      since: typedTimeSchema
        .optional()
        .describe("Only rows that were written since this time. Pass the last answer's Crawldeck-Next-Since header"),
    }),
    response: z.unknown(),
    mediaTypes: Object.values(MEDIA_TYPES),
    refusals: UNKNOWN_DOMAIN,
  },
  async ({ db, log, reply }, { query: { format, rows, from, to, since, ...query } }) => {
    const history = query.history === "true";
    checkDays({ history, from, to });
    const { domain } = await findScope(db, query);
    const filter = { domainIds: domain && [domain.id], history, from, to, since, ...(await readFilter(db, query)) };
    const { pieces, nextSince } = await openExport(db, filter, format, rows);
    const ending = format === "jsonl" || format === "parquet" ? format : "csv";
    const name = [
      domain?.name.replace(/[^\w.-]/g, "-"),
      (!history || rows === "offers") && rows,
      history && "history",
      since && `since-${dayOf(since)}-to`,
      dayOf(Date.now()),
    ];
    reply.type(`${MEDIA_TYPES[ending]}${ending === "parquet" ? "" : "; charset=utf-8"}`);
    reply.header("crawldeck-next-since", nextSince);
    reply.header("content-disposition", `attachment; filename="${name.filter(Boolean).join("-")}.${ending}"`);
    reply.raw.setTimeout(STALL_MS, () => reply.raw.destroy());
    // Fastify ends the stream when the client leaves, and breaks the connection when the stream fails.
    return Readable.from(pieces, { objectMode: false }).on("error", (error) =>
      log.warn(`An export broke off: ${messageOf(error)}`),
    );
  },
);

export const PRODUCT_ROUTES = [
  listProducts,
  listHeld,
  defineVerdict("release"),
  defineVerdict("reject"),
  exportProducts,
];
