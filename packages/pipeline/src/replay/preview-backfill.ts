import { withReport } from "@crawldeck/core/catalogue/current-product";
import { surpriseOf } from "@crawldeck/core/screen/surprise";
import {
  countWritable,
  listOfferRevisions,
  type OfferRevision,
  type RevisionCounts,
} from "@crawldeck/db/backfills/preview";
import type { Db } from "@crawldeck/db/connect";
import type { Replay } from "@crawldeck/db/replays/find";

const BATCH = 1000;

export interface BackfillPreview extends RevisionCounts {
  /** Revisions that screening would not have believed from a visit. The backfill accepts them. */
  surprises: number;
  skipped: number;
}

export async function previewBackfill(db: Db, replay: Replay): Promise<BackfillPreview> {
  const counts = await countWritable(db, replay);
  let surprises = 0;
  let last: OfferRevision | undefined;
  do {
    const revisions = await listOfferRevisions(db, replay, BATCH, last);
    surprises += revisions.filter(isSurprising).length;
    last = revisions[BATCH - 1];
  } while (last);
  return { ...counts, surprises, skipped: replay.differing - counts.observations };
}

/** A revision is compared with the price that was believed at its time, and not with a held one that it mends. */
function isSurprising({ before, after, believed, ...page }: OfferRevision): boolean {
  const known = before ?? (believed && after.product);
  const product = known && { ...known, price: null, ...believed };
  const row = withReport(null, { ...page, kind: "page", observed: { ...after, product } });
  return row !== null && surpriseOf(row, { ...page, kind: "page", observed: after })?.isOrdinary === false;
}
