import type { AdmissionPlan, Seen } from "@crawldeck/core/frontier/plan-admission";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import { sql } from "drizzle-orm";
import { isAmongKeys, rowSet } from "../bulk";
import type { Db } from "../connect";
import type { Domain } from "../domains/find";
import { epochMs } from "../epoch-ms";

/** Only the domain's turn calls it, in its commit, so nothing else moves the depth. `listed` are the URLs that a sitemap offered. */
export async function saveAdmission(
  tx: Db,
  domain: Domain,
  plan: AdmissionPlan,
  listed: ReadonlySet<UrlKey>,
): Promise<void> {
  const listedAt = new Date().toISOString();
  if (plan.admitted.length > 0) {
    const rows = plan.admitted.map(({ key, url, kind, followsLinks, depth, via, lineage }) => ({
      lineage,
      key,
      url,
      kind,
      followsLinks,
      depth,
      via,
      listedAt: listed.has(key) ? listedAt : null,
    }));
    const columns = {
      key: "uuid",
      url: "text",
      kind: "text",
      followsLinks: "boolean",
      depth: "int",
      via: "jsonb",
      lineage: "jsonb",
      listedAt: "timestamptz",
    };
    // A redirect's target takes the place of its source, at the front.
    await tx.execute(sql`
      with admitted as (select * from ${rowSet("admitted", rows, columns)} order by key),
      remembered as (
        insert into urls (domain_id, key, url, kind, follows_links, depth, pass, lineage, listed_at)
        select ${domain.id}, key, url, kind, "followsLinks", depth, ${domain.pass}, lineage, "listedAt" from admitted
        on conflict (domain_id, key) do update set kind = excluded.kind, follows_links = excluded.follows_links,
          depth = excluded.depth, pass = excluded.pass, lineage = excluded.lineage, next_due_at = null,
          listed_at = coalesce(excluded.listed_at, urls.listed_at))
      insert into frontier (domain_id, key, url, kind, follows_links, depth, via, due_at)
      select ${domain.id}, key, url, kind, "followsLinks", depth, via,
        case when via is null then now() else now() - interval '1 day' end from admitted`);
  }
  // The admitted ones were marked above, which saves each of their rows a version.
  const admitted = new Set(plan.admitted.map(({ key }) => key));
  const others = [...listed].filter((key) => !admitted.has(key));
  if (others.length > 0)
    await tx.execute(
      sql`update urls set listed_at = ${listedAt} where domain_id = ${domain.id} and ${isAmongKeys(sql`key`, others)}`,
    );
  if (plan.changed.length > 0) {
    // Written so that the index of due times cannot serve it, which would read the whole domain.
    await tx.execute(sql`
      update urls set next_due_at = now()
      where domain_id = ${domain.id} and ${isAmongKeys(sql`key`, plan.changed)} and coalesce(next_due_at > now(), false)`);
  }
}

/** What the seen-set knows of these URLs. */
export function readSeen(tx: Db, domainId: number, keys: readonly UrlKey[]) {
  return tx.execute<{ key: UrlKey } & Pick<Seen, keyof Seen>>(sql`
    select key, url, kind, pass, ${epochMs("visited_at")} as "visitedAtMs",
           case when state = 'alias' then target_key end as "aliasOf", (lineage->'repeats')::int > 0 as "followsRepeat",
           coalesce((select true from frontier where frontier.domain_id = ${domainId} and frontier.key = urls.key), false) as "isQueued"
    from urls where domain_id = ${domainId} and ${isAmongKeys(sql`key`, keys)}`);
}
