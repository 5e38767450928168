/** A shop that asks for longer is asked again after a day: a typing error must not park a domain for years. */
const MAX_RETRY_AFTER_MS = 24 * 3600 * 1000;

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const TIME = "(?<time>\\d\\d:\\d\\d:\\d\\d)";
const DATE_FORMS = [
  `[a-z]{3}, (?<day>\\d\\d) (?<month>[a-z]{3}) (?<year>\\d{4}) ${TIME} GMT`,
  `[a-z]{6,9}, (?<day>\\d\\d)-(?<month>[a-z]{3})-(?<year>\\d\\d) ${TIME} GMT`,
  `[a-z]{3} (?<month>[a-z]{3}) (?<day>[ \\d]\\d) ${TIME} (?<year>\\d{4})`,
].map((form) => new RegExp(`^${form}$`, "i"));

/**
 * The wait that a response asks for, in whole seconds or one of HTTP's three date forms. Anything else is null, and so
 * is a date in the past. A date is measured from the response's own Date header, as the shop's clock may be wrong.
 */
export function retryAfterMs(headers: Record<string, string>, nowMs: number): number | null {
  const value = headers["retry-after"]?.trim() ?? "";
  if (/^\d+$/.test(value)) return Math.min(MAX_RETRY_AFTER_MS, Number(value) * 1000);
  const untilMs = parseHttpDate(value, nowMs);
  if (untilMs === null) return null;
  const waitMs = untilMs - (parseHttpDate(headers.date ?? "", nowMs) ?? nowMs);
  return waitMs < 0 ? null : Math.min(MAX_RETRY_AFTER_MS, waitMs);
}

function parseHttpDate(text: string, nowMs: number): number | null {
  const groups = DATE_FORMS.map((form) => form.exec(text)?.groups).find(Boolean);
  if (!groups) return null;
  const { day = "", month = "", year = "", time } = groups;
  const latestYear = new Date(nowMs).getUTCFullYear() + 50;
  const fullYear = year.length === 4 ? year : latestYear - ((latestYear - Number(year)) % 100);
  const monthDigits = String(MONTHS.indexOf(month.toLowerCase()) + 1).padStart(2, "0");
  const ms = Date.parse(`${fullYear}-${monthDigits}-${day.replace(" ", "0")}T${time}Z`);
  return new Date(ms).getUTCDate() === Number(day) ? ms : null;
}
