import * as z from "zod";
import { FAILURE_CAUSES } from "./failure";
import { fieldSchema } from "./fields";

const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), at: z.iso.datetime(), ...shape });

/** What happened to a page, step by step. */
export const pageEventSchema = z.discriminatedUnion("type", [
  event("fetched", { status: z.int(), bytes: z.int(), latencyMs: z.number() }),
  event("imported", { status: z.int(), bytes: z.int() }),
  /** `retryAt` is null when the URL has become a dead letter. */
  event("failed", { cause: z.enum(FAILURE_CAUSES), message: z.string(), retryAt: z.iso.datetime().nullable() }),
  /** `data` counts the data responses. `refused` has the first URLs that robots.txt or the address guard kept from its scripts. */
  event("rendered", { durationMs: z.number(), data: z.int(), refused: z.array(z.string()) }),
  /** `isReused` says that the capture points at an earlier, identical body. */
  event("archived", { sha256: z.string(), isReused: z.boolean() }),
  /** `where` is "inline" while the parse pool is broken. */
  event("parsed", { where: z.enum(["pool", "inline"]), encoding: z.string(), links: z.int(), durationMs: z.number() }),
  /** In place of "parsed": the page and all that decides its reading were as at the visit before. */
  event("unchanged", {}),
  event("extracted", {
    isProduct: z.boolean(),
    filled: z.array(fieldSchema),
    extractorVersion: z.int(),
    rulesVersion: z.int().nullable(),
  }),
  /** The rules' data requests. `outcome` is a status, or why none was sent. */
  event("requested", { requests: z.array(z.object({ name: z.string(), outcome: z.string() })) }),
  /** A catalogue feed, at `feed`, has or lacks the product. */
  event("listed", { feed: z.string() }),
  event("unlisted", { feed: z.string() }),
  event("redirected", { to: z.string() }),
  event("gone", { status: z.int() }),
  event("skipped", { reason: z.string() }),
]);

export type PageEvent = z.infer<typeof pageEventSchema>;
