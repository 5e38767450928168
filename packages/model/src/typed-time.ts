import * as z from "zod";

const DAY = /^\d{4}-\d\d-\d\d$/;
const TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(:\d\d(?:[.,]\d+)?)? ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?$/;
const EXAMPLE = "2026-03-14T09:30:00Z";

/** A UTC day's start, or a time with its zone, as `date`, databases and programs print it. */
export const typedTimeSchema = z.string().transform((typed, context) => {
  const refuse = (message: string) => {
    context.addIssue({ code: "custom", message });
    return z.NEVER;
  };
  const text = typed.trim().toUpperCase();
  const [, day, minute, second = ":00", zone] = TIME.exec(DAY.test(text) ? `${text}T00:00Z` : text) ?? [];
  if (/:\d\d(\.\d+)? \d\d:?\d\d$/.test(text)) return refuse("lacks the sign of its offset. In a URL, write + as %2B");
  if (!day) return refuse(`must be a day such as 2026-03-14, or a time such as ${EXAMPLE}`);
  if (!zone) return refuse(`needs a time zone, as in ${EXAMPLE} or 2026-03-14T10:30:00+01:00`);
  const offset = /\d/.test(zone) ? `${zone.slice(0, 3)}:${zone.slice(3).replace(":", "") || "00"}` : "Z";
  const iso = `${day}T${minute}${second.replace(",", ".")}${offset}`;
  if (!z.iso.datetime({ offset: true }).safeParse(iso).success) return refuse("is not a real day and time");
  return day >= "1900" && day < "9999" ? new Date(iso) : refuse("must be in the years from 1900 to 9998");
});
