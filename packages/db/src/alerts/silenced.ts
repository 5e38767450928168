import { sql } from "drizzle-orm";

/** Over a row of `alerts`: when the last of the silences that cover it ends, or null if none does. */
export const silencedUntil = sql`(
  select max(silences.expires_at) from silences
  where silences.expires_at > now()
    and (silences.domain_id is null or silences.domain_id = alerts.domain_id)
    and (silences.kind is null or silences.kind = alerts.kind)
    and (silences.field is null or silences.field = alerts.field))`;
