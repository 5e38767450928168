// The operator's word on what screening holds back.
import type { UrlKey } from "@crawldeck/core/url/url-key";
import type { Db } from "@crawldeck/db/connect";
import type { Domain } from "@crawldeck/db/domains/find";
import { listSuspects } from "@crawldeck/db/screening/suspects";
import { InputError } from "@crawldeck/model/input-error";
import { type IncidentSubject, subjectOf, TROUBLES } from "@crawldeck/model/product-state";
import { CatalogueEdit } from "./edit-catalogue";

const BATCH = 500;

/** Believes one product's last visit, or keeps its held price out for good. `seenAtMs` is the visit that the operator saw. */
export function decideProduct(
  db: Db,
  domain: Domain,
  { key, seenAtMs }: { key: UrlKey; seenAtMs?: number },
  verdict: "release" | "reject",
): Promise<void> {
  return db.transaction((tx) =>
    CatalogueEdit.run(tx, domain, "import", async (edit) => {
      await edit.load([key]);
      const { screener } = edit;
      const row = screener.rows.get(key);
      if (!row?.suspicion) throw new InputError("This product is no longer held or missing.");
      if (seenAtMs !== undefined && row.suspicion.sinceMs > seenAtMs)
        throw new InputError("Its page has changed again since. Look at it once more.");
      if (verdict === "reject" && !row.suspicion.seen) throw new InputError("Only a held value can be rejected.");
      screener[verdict](key);
      // An incident that is recognised later must not overrule the operator.
      const decided = screener.rows.get(key);
      if (decided) screener.put({ ...decided, prior: null });
    }),
  );
}

/** Believes all products of the domain's incidents on this subject. Their alert must be resolved first. */
export async function acceptIncidents(tx: Db, domain: Domain, subject: IncidentSubject): Promise<void> {
  const troubles = await CatalogueEdit.run(tx, domain, "import", async ({ screener }) => {
    if (subject === "products") screener.acceptBarren();
    const open = TROUBLES.filter((trouble) => subjectOf(trouble) === subject && screener.state.incidents[trouble]);
    for (const trouble of open) screener.accept(trouble, Date.now());
    return open;
  });
  for (const trouble of troubles) {
    for (let keys = await listSuspects(tx, domain.id, trouble, BATCH); keys.length > 0; ) {
      await releaseAll(tx, domain, keys);
      keys = await listSuspects(tx, domain.id, trouble, BATCH, keys.at(-1));
    }
  }
}

export function releaseAll(tx: Db, domain: Domain, keys: readonly UrlKey[], reason?: "delisted"): Promise<void> {
  return CatalogueEdit.run(tx, domain, "import", async (edit) => {
    await edit.load(keys);
    for (const key of keys) {
      edit.screener.release(key, reason);
      const row = edit.screener.rows.get(key);
      if (row) edit.screener.put({ ...row, prior: null });
    }
  });
}
