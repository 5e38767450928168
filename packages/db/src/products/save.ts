import type { CurrentProduct } from "@crawldeck/core/catalogue/current-product";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import { sql } from "drizzle-orm";
import { isAmongKeys, rowSet } from "../bulk";
import type { Db } from "../connect";
import { endIfFrozen } from "../end-if-frozen";
import { epochMs } from "../epoch-ms";

/** Waits for the right to write a shop's catalogue until the transaction ends. `www.` twins share it. */
export async function lockCatalogue(tx: Db, domainId: number): Promise<void> {
  await tx.execute(sql`
    select pg_advisory_xact_lock(hashtext('crawldeck publish'), hashtext(regexp_replace(name, '^www[.]', ''))), ${endIfFrozen}
    from domains where id = ${domainId}`);
}

export async function findProducts(tx: Db, domainId: number, keys: readonly UrlKey[]) {
  const rows = await tx.execute<Pick<CurrentProduct, keyof CurrentProduct>>(sql`
    select url_key as key, url, ${epochMs("observed_at")} as "observedAtMs", product, sources,
           extractor_version as "extractorVersion", rules_version as "rulesVersion", name, brand,
           ${epochMs("gone_at")} as "goneAtMs", is_alias as "isAlias", is_twin_copy as "isTwinCopy",
           gone_reason as "goneReason", last_price as "lastPrice", suspicion, prior
    from products where domain_id = ${domainId} and ${isAmongKeys(sql`url_key`, keys)}`);
  return new Map<UrlKey, CurrentProduct>(rows.map((row) => [row.key, row]));
}

const SHOWN = `observed_at is_alias is_twin_copy gone_at gone_reason suspicion->'trouble' suspicion->'reason'
  suspicion->'sinceMs' extractor_version rules_version name brand product sources`.split(/\s+/);

/** What an export shows of a row. The time comes first, so a revisit compares nothing else. */
const shownOf = (row: string) => sql.raw(`(${SHOWN.map((column) => `${row}.${column}`).join(", ")})`);

/** A long value that is assigned again is stored again, unless it is the row's own. */
function assignment(column: string): string {
  const [stored, given] = [`products.${column}`, `excluded.${column}`];
  const isLong = ["product", "sources", "prior"].includes(column);
  return `${column} = ${isLong ? `case when ${stored} = ${given} then ${stored} else ${given} end` : given}`;
}

export async function saveProducts(tx: Db, domainId: number, rows: readonly CurrentProduct[]): Promise<void> {
  if (rows.length === 0) return;
  const timed = rows.map(({ observedAtMs, goneAtMs, ...row }) => ({
    ...row,
    observedAt: new Date(observedAtMs),
    goneAt: goneAtMs === null ? null : new Date(goneAtMs),
  }));
  const source = rowSet("item", timed, {
    key: "uuid",
    url: "text",
    observedAt: "timestamptz",
    product: "jsonb",
    sources: "jsonb",
    extractorVersion: "int",
    rulesVersion: "int",
    name: "text",
    brand: "text",
    goneAt: "timestamptz",
    isAlias: "boolean",
    isTwinCopy: "boolean",
    goneReason: "text",
    lastPrice: "jsonb",
    suspicion: "jsonb",
    prior: "jsonb",
  });
  const columns =
    "observed_at product sources extractor_version rules_version name brand gone_at is_alias is_twin_copy gone_reason last_price suspicion prior".split(
      " ",
    );
  await tx.execute(sql`
    insert into products (domain_id, added_at, url_key, url, ${sql.raw(columns.join(", "))})
    select ${domainId}, ${new Date().toISOString()}, item.* from ${source}
    on conflict (domain_id, url_key) do update set
      written_at = case when ${shownOf("products")} is distinct from ${shownOf("excluded")}
        then excluded.written_at else products.written_at end,
      left_at = case when products.gone_at is null and excluded.gone_at is not null then excluded.added_at else products.left_at end,
      ${sql.raw(columns.map(assignment).join(", "))}`);
}

export async function deleteProducts(tx: Db, domainId: number, keys: readonly UrlKey[]): Promise<void> {
  if (keys.length > 0)
    await tx.execute(sql`delete from products where domain_id = ${domainId} and ${isAmongKeys(sql`url_key`, keys)}`);
}
