const MOMENT = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d(?::?\d\d)?)?)?$/i;

/** Without a zone the time is UTC. NaN when it is no date. */
function momentOf(text: string, timeOfDay: string): number {
  const [, day, time = timeOfDay, zone = "Z"] = MOMENT.exec(text.trim()) ?? [];
  return Date.parse(
    `${day}T${time}${zone.replace(/^([+-]\d\d):?(\d\d)?$/, (_, hours, minutes = "00") => `${hours}:${minutes}`)}`,
  );
}

/** The first and the last moment of a sale. A date without a time takes the whole day, and an empty one is open. */
export function spanOf(from: string, until: string): [startMs: number, endMs: number] {
  return [from ? momentOf(from, "00:00") : -Infinity, until ? momentOf(until, "23:59:59.999") : Infinity];
}
