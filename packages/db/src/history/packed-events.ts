import { type PageEvent, pageEventSchema } from "@crawldeck/model/page-event";
import { type SQL, sql } from "drizzle-orm";

/** An event as it is stored: its type, the milliseconds since the visit's time, and then its `STORED` values. */
export type PackedEvent = [type: PageEvent["type"], afterMs: number, ...values: unknown[]];

type EventOf<Type> = Extract<PageEvent, { type: Type }>;

/** A value is known by its place, so a list may only grow at its end. */
const STORED: { [Type in PageEvent["type"]]: (keyof EventOf<Type>)[] } = {
  fetched: ["status", "bytes", "latencyMs"],
  imported: ["status", "bytes"],
  failed: ["cause", "message", "retryAt"],
  rendered: ["durationMs", "data", "refused"],
  archived: ["isReused"],
  parsed: ["where", "encoding", "links", "durationMs"],
  unchanged: [],
  extracted: [],
  requested: ["requests"],
  listed: ["feed"],
  unlisted: ["feed"],
  redirected: ["to"],
  gone: ["status"],
  skipped: ["reason"],
};

/** What the visit's capture and its first observation hold, and its events therefore leave out. */
export type StoredElsewhere = Partial<Pick<EventOf<"archived">, "sha256"> & Omit<EventOf<"extracted">, "type" | "at">>;

export function packEvents(events: readonly PageEvent[], at: Date): PackedEvent[] {
  return events.map((event) => [
    event.type,
    Date.parse(event.at) - at.getTime(),
    ...STORED[event.type].map((key) => event[key as keyof PageEvent]),
  ]);
}

const ENDINGS = (["failed", "skipped", "gone", "redirected"] as const).map((type) => {
  const values = STORED[type].map((key, place) => `'${key}', event->${place + 2}`);
  return `when '${type}' then jsonb_build_object('type', '${type}', ${values.join(", ")})`;
});

/** Of a row's events, the first that says why the visit brought no page. It is unpacked, but lacks its time. */
export function endingOf(events: SQL): SQL {
  return sql`(select ending from json_array_elements(${events}) as event,
    lateral (select case event->>0 ${sql.raw(ENDINGS.join(" "))} end as ending) as unpacked where ending is not null limit 1)`;
}

export function unpackEvents(packed: readonly PackedEvent[], at: Date, elsewhere: StoredElsewhere): PageEvent[] {
  return packed.map(([type, afterMs, ...values]) =>
    pageEventSchema.parse({
      ...elsewhere,
      ...Object.fromEntries(STORED[type].map((key, place) => [key, values[place]])),
      type,
      at: new Date(at.getTime() + afterMs).toISOString(),
    }),
  );
}
