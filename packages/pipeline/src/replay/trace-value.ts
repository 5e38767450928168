import { findLastGood, type ObservedCapture } from "@crawldeck/db/captures/find";
import { findRules } from "@crawldeck/db/rules/find";
import type { Extraction } from "@crawldeck/extract/extract-page";
import type { Candidate } from "@crawldeck/model/candidate";
import { valueText } from "@crawldeck/model/field-types";
import { definitionOf, type Field } from "@crawldeck/model/fields";
import { fieldText, fieldValue } from "@crawldeck/model/product";
import { type Fix, withAdditions } from "@crawldeck/model/repair";
import { fieldsOf, type Rules } from "@crawldeck/model/rules";
import { extractCapture, type PageServices, readPage } from "./read-page";

/** "extracted": the rules read it there. "found": it stands there, and nothing reads it. */
type Whereabouts = { state: "extracted" | "found"; place: Candidate } | { state: "absent" };

/** Where a field's value stood in the URL's last good capture, and where it stands in this one. */
export async function traceValue(
  services: PageServices,
  {
    domainId,
    capture,
    field,
    rules,
    fix,
  }: { domainId: number; capture: ObservedCapture; field: Field; rules: Rules | null; fix?: Fix | null },
) {
  const good = await findLastGood(services.db, domainId, capture, field);
  const seen = good?.revisions.at(-1);
  const stored = fieldValue(seen?.product ?? null, field) ?? null;
  if (!good || !seen || stored === null) return null;

  const oldRules = await findRules(services.db, domainId, seen.rulesVersion);
  const definition = fieldsOf(oldRules).find(({ key }) => key === field) ?? definitionOf(field);
  const value = valueText(definition.type, stored);
  const search = async (where: ObservedCapture) =>
    (
      await services.pool.run("proposeRules", {
        ...(await readPage(services, where)),
        rules,
        field: definition,
        value: stored,
      })
    ).value.place;
  const [then, now] = await Promise.all([
    extractCapture(services, good, oldRules),
    extractCapture(services, capture, rules),
  ]);
  const extracted = winnerOf(now, field);
  // A value that has changed since cannot be searched for, but a proven fix knows its place.
  const byFix = async () =>
    fix && winnerOf(await extractCapture(services, capture, withAdditions(rules, fix.additions)), field);
  const place = extracted ?? (await search(capture)) ?? (await byFix());
  const after: Whereabouts = place ? { state: extracted ? "extracted" : "found", place } : { state: "absent" };
  return { goodAt: good.at.toISOString(), value, before: winnerOf(then, field) ?? (await search(good)), after };
}

/** Where the field's value stood in this capture, as it was first read. */
export async function locateValue(services: PageServices, domainId: number, capture: ObservedCapture, field: Field) {
  const rules = await findRules(services.db, domainId, capture.revisions.at(-1)?.rulesVersion ?? null);
  return winnerOf(await extractCapture(services, capture, rules), field);
}

function winnerOf({ product, sources, candidates }: Extraction, field: Field): Candidate | null {
  const agreeing = candidates.filter((each) => each.field === field && each.value === fieldText(product, field));
  return agreeing.find(({ strategy }) => strategy === sources[field]?.strategy) ?? agreeing[0] ?? null;
}
