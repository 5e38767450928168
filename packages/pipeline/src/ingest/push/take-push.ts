import type { Db } from "@crawldeck/db/connect";
import { ensureDomain } from "@crawldeck/db/domains/ensure";
import type { Visit } from "@crawldeck/db/history/record";
import { findSupply, saveSupply } from "@crawldeck/db/supplies/supply";
import type { Part } from "@crawldeck/model/capture";
import { BUILT_IN_KEYS, type BuiltInField } from "@crawldeck/model/fields";
import { NO_RHYTHM, withArrivals } from "@crawldeck/model/rhythm";
import { MOST_CUSTOM_FIELDS } from "@crawldeck/model/rules";
import { SUPPLIED_STRATEGY } from "@crawldeck/model/supply";
import pLimit from "p-limit";
import type { Classified } from "../import/classify";
import { type ImportServices, importBatch } from "../import/import-batch";
import { type Place, type Pushed, type ReadPush, readPush } from "./read-push";

/** Enough to keep the pool busy during a commit, and few enough to leave the dashboard its connections. */
const BATCHES_AT_ONCE = 4;
const MOST_WARNINGS = 100;

export interface Receipt extends Omit<ReadPush, "pushed"> {
  accepted: number;
  duplicates: number;
  /** What was left out of a capture that is stored. */
  warnings: (Place & { field: string | null; reason: string })[];
}

/** Returns the function that takes in one request's JSON, and resolves once its captures are durable. */
export function pushTaker(services: ImportServices): (chunks: Uint8Array[]) => Promise<Receipt> {
  const inSlot = pLimit(BATCHES_AT_ONCE);
  return async (chunks) => {
    const { pushed, ...left } = await readPush(Buffer.concat(chunks.splice(0)), Date.now());
    const receipt: Receipt = { accepted: 0, duplicates: 0, ...left, warnings: [] };
    const byDomain = new Map<string, Pushed[]>();
    for (const each of pushed) byDomain.set(each.domain, [...(byDomain.get(each.domain) ?? []), each]);
    // A failure is answered only when all have ended, since the request's memory is counted until then.
    const results = await Promise.allSettled(
      [...byDomain].map(([name, own]) => inSlot(() => takeDomain(services, name, own, receipt))),
    );
    for (const result of results) if (result.status === "rejected") throw result.reason;
    const inOrder = (one: Place, other: Place) => one.index - other.index;
    receipt.skipped.sort(inOrder);
    return { ...receipt, warnings: receipt.warnings.sort(inOrder).slice(0, MOST_WARNINGS) };
  };
}

const joined = (known: readonly string[], more: readonly string[]) =>
  [...new Set([...known, ...more])].slice(0, MOST_CUSTOM_FIELDS);

async function takeDomain(services: ImportServices, name: string, pushed: readonly Pushed[], receipt: Receipt) {
  const domain = await ensureDomain(services.db, name);
  const known = (await findSupply(services.db, domain.id))?.customFields ?? [];
  const expected = joined(
    known,
    pushed.flatMap(({ item }) => item?.customFields ?? []),
  );

  async function noteSupply(tx: Db, added: readonly Visit[]) {
    const { rhythm = NO_RHYTHM, builtInFields = [], customFields = [] } = (await findSupply(tx, domain.id)) ?? {};
    const isSupplied = (key: BuiltInField) =>
      added.some(({ observed }) => observed?.sources[key]?.strategy === SUPPLIED_STRATEGY);
    await saveSupply(tx, domain.id, {
      builtInFields: BUILT_IN_KEYS.filter((key) => builtInFields.includes(key) || isSupplied(key)),
      rhythm: withArrivals(
        rhythm,
        added.map(({ at }) => +at),
        Date.now(),
      ),
      customFields: joined(customFields, expected),
    });
  }
  const responses = pushed.map((each) => responseOf(each, expected));
  const outcomes = await importBatch(services, domain, responses, noteSupply);

  for (const [at, { index, url, item }] of pushed.entries()) {
    const outcome = outcomes[at] ?? "known";
    if (outcome === "known") receipt.duplicates += 1;
    else if (outcome === "skipped")
      receipt.skipped.push({ index, url, reason: "It redirects to another spelling of the same address" });
    else {
      receipt.accepted += 1;
      receipt.warnings.push(...warningsOf(outcome, item, expected).map((warning) => ({ index, url, ...warning })));
    }
  }
}

function responseOf({ response, item }: Pushed, expected: readonly string[]): Classified {
  if (!item) return response;
  const part: Part = {
    kind: "supplied",
    method: "GET",
    url: response.capture.url,
    requestBody: null,
    status: 200,
    contentType: "application/json",
    body: new TextEncoder().encode(`{"expected":${JSON.stringify(expected)},"product":${item.json}}`),
  };
  return { ...response, capture: { ...response.capture, parts: [part] } };
}

function warningsOf({ observed, events }: Visit, item: Pushed["item"], expected: readonly string[]) {
  const refused = observed?.rejected.filter(({ strategy }) => strategy === SUPPLIED_STRATEGY) ?? [];
  const surplus = item?.customFields.filter((name) => !expected.includes(name)) ?? [];
  return [
    ...events.flatMap((event) => (event.type === "failed" ? { field: null, reason: event.message } : [])),
    ...refused.map(({ field, raw, reason }) => ({ field, reason: `"${raw}" is refused: ${reason}` })),
    ...surplus
      .slice(0, 3)
      .map((field) => ({ field, reason: `A domain has at most ${MOST_CUSTOM_FIELDS} custom fields` })),
    ...(item?.unnamed ?? []).slice(0, 3).map((key) => ({
      field: key.slice(0, 100),
      reason: "A custom field's name is a Latin letter and then up to 39 letters, digits, _ or -",
    })),
  ];
}
