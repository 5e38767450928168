import { MOST_PUSHED_CAPTURES, MOST_PUSHED_MIB, pushedCaptureSchema } from "@crawldeck/model/supply";
import { pushTaker } from "@crawldeck/pipeline/ingest/push/take-push";
import * as z from "zod";
import type { ApiServices } from "../context";
import { bulkIntake } from "./bulk-intake";
import { Refusal, type RestRoute } from "./define-route";

const place = z.object({ index: z.int().describe("Its place in `captures`, from 0"), url: z.string().nullable() });

const receiptSchema = z.object({
  accepted: z.int().describe("New captures, which are now durable"),
  duplicates: z.int().describe("Captures that were stored already"),
  skipped: z.array(place.extend({ reason: z.string() })).describe("Responses that are no page, such as images"),
  rejected: z.array(place.extend({ error: z.string() })).describe("Bad captures, which are not stored"),
  warnings: z
    .array(place.extend({ field: z.string().nullable(), reason: z.string() }))
    .describe("The first 100 values and pages that are archived, but could not be used"),
});

export function captureRoutes(services: ApiServices): RestRoute[] {
  const withBody = bulkIntake(MOST_PUSHED_MIB);
  const take = pushTaker(services);
  const push: RestRoute = {
    id: "pushCaptures",
    method: "post",
    path: "/captures",
    role: "operator",
    purpose: "captures",
    summary: "Take in pages that another crawler fetched. The body may be gzipped, and a retry counts once",
    body: z.object({ captures: z.array(pushedCaptureSchema).max(MOST_PUSHED_CAPTURES) }),
    readsBody: true,
    response: receiptSchema,
    refusals: { 429: "Ingestion is behind, and nothing of the request was stored" },
    async answer(request): Promise<z.output<typeof receiptSchema>> {
      const receipt = await withBody(request.raw, take);
      const { accepted, duplicates, skipped, rejected } = receipt;
      const [first] = rejected;
      if (first && accepted + duplicates + skipped.length === 0)
        throw new Refusal(400, `No capture was stored. captures.${first.index}: ${first.error}`, {}, receipt);
      return receipt;
    },
  };
  return [push];
}
