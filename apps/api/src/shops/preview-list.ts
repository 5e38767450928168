import { isPlainlyPrivate } from "@crawldeck/core/fetch/is-plainly-private";
import type { ListEntry } from "@crawldeck/core/shop-list/read-shop-list";
import { listDomainNames } from "@crawldeck/db/domains/list-names";
import * as z from "zod";
import type { Context } from "../context";
import { PRIVATE_REMEDY } from "./refuse-private";

const MOST_LIST_CHARACTERS = 3_000_000;

/** A file comes as its bytes, since only they tell its encoding. */
export const listSchema = z.union([
  z.object({ text: z.string().max(MOST_LIST_CHARACTERS) }),
  z.object({ base64: z.base64().max(MOST_LIST_CHARACTERS) }),
]);

/** Shops that are already here are left as they are, so that importing a list twice changes no settings. */
export async function previewList(ctx: Context, list: z.infer<typeof listSchema>, allowPrivate: boolean) {
  const bytes = "text" in list ? Buffer.from(list.text) : Buffer.from(list.base64, "base64");
  const [{ value: entries }, names] = await Promise.all([ctx.pool.run("readShopList", bytes), listDomainNames(ctx.db)]);
  const site = (domain: string) => domain.replace(/^www\./, "");
  const known = new Set(names.map(site));
  return entries.map((entry): ListEntry => {
    if (entry.kind !== "shop") return entry;
    const { line, text } = entry;
    if (known.has(site(entry.domain))) return { line, text, kind: "repeat", reason: "Already one of your domains." };
    if (allowPrivate || !isPlainlyPrivate(new URL(entry.url).hostname)) return entry;
    return { line, text, kind: "unusable", reason: `A private address. ${PRIVATE_REMEDY}` };
  });
}
