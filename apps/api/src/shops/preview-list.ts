import type { ListEntry } from "@crawldeck/core/shop-list/read-shop-list";
import { withoutWww } from "@crawldeck/core/url/domain-of";
import { isPlainlyPrivate } from "@crawldeck/core/url/is-plainly-private";
import { listStanding } from "@crawldeck/db/domains/list-standing";
import { PRIVATE_REMEDY } from "@crawldeck/pipeline/probe/refuse-private";
import * as z from "zod";
import type { Context } from "../context";

const MOST_LIST_CHARACTERS = 3_000_000;

/** A file comes as its bytes, since only they tell its encoding. */
export const listSchema = z.union([
  z.object({ text: z.string().max(MOST_LIST_CHARACTERS) }),
  z.object({ base64: z.base64().max(MOST_LIST_CHARACTERS) }),
]);

type PreviewEntry = ListEntry & { isKnown?: boolean };

/** Shops that were added before are left as they are, so that importing a list twice changes no settings. */
export async function previewList(ctx: Context, list: z.infer<typeof listSchema>, allowPrivate: boolean | undefined) {
  const bytes = "text" in list ? Buffer.from(list.text) : Buffer.from(list.base64, "base64");
  const [{ value: entries }, standing] = await Promise.all([ctx.pool.run("readShopList", bytes), listStanding(ctx.db)]);
  const added = new Set(
    [...standing.values()].flatMap(({ name, isForWorkers }) => (isForWorkers ? [withoutWww(name)] : [])),
  );
  return entries.map((entry): PreviewEntry => {
    if (entry.kind !== "shop") return entry;
    const { line, text } = entry;
    if (added.has(withoutWww(entry.domain)))
      return { line, text, kind: "repeat", reason: "Already one of your domains." };
    const known = standing.get(entry.domain);
    if ((allowPrivate ?? known?.settings.allowPrivate) || !isPlainlyPrivate(new URL(entry.url).hostname))
      return { ...entry, isKnown: known !== undefined };
    return { line, text, kind: "unusable", reason: `A private address. ${PRIVATE_REMEDY}` };
  });
}
