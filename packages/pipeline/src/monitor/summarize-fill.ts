import { bandOf } from "@crawldeck/core/drift/band";
import type { Db } from "@crawldeck/db/connect";
import type { RecentFill } from "@crawldeck/db/drift/read-recent-fill";
import { readRecentFill } from "@crawldeck/db/drift/read-recent-fill";
import { driftSettingsSchema, isWatched } from "@crawldeck/model/drift-settings";
import { fieldsOf } from "@crawldeck/model/rules";

function summarizeFields({ drift, rules, supplied, recent, newest, firing }: RecentFill) {
  const settings = driftSettingsSchema.parse(drift);
  return fieldsOf(rules, supplied ?? []).map(({ key: field }) => {
    const sum = (count: "pages" | "filled") =>
      recent.reduce((total, group) => {
        const place = group.fields.indexOf(field);
        return group[count].reduce((more, hour) => more + (hour[place] ?? 0), total);
      }, 0);
    const [pages, filled, place] = [sum("pages"), sum("filled"), newest.fields.indexOf(field)];
    const baseline = { pages: newest.pages[place] ?? 0, filled: newest.filled[place] ?? 0 };
    const isLearning = baseline.pages < settings.learningPages;
    return {
      field,
      pages,
      filled,
      rate: pages === 0 ? null : filled / pages,
      band: isLearning ? null : bandOf(baseline, pages),
      baselinePages: baseline.pages,
      isLearning,
      isWatched: isWatched(settings, field),
      alertId: firing?.[field] ?? null,
    };
  });
}

/** Each field's fill over the last 24 hours in which its domain was crawled, which end with the hour at `lastHourMs`. */
export async function summarizeFill(db: Db, domain?: string, tag?: string) {
  const rows = await readRecentFill(db, domain, tag);
  return rows.map((row) => ({ domain: row.domain, lastHourMs: row.hourMs, fields: summarizeFields(row) }));
}
