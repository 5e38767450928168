import { redactProxy } from "./redact-proxy";

const HIDDEN = "***";
const SECRET_KEY = /password|secret|token|authorization/i;
const SECRET_PAIRS = /^(headers|cookies)$/;
const MAX_TEXT = 300;
const MAX_ITEMS = 50;
const MAX_DEPTH = 8;

/** What a change may leave in the audit log: no secret, and no more than a person would read. */
export function redactDetails(value: unknown, path: readonly string[] = []): unknown {
  if (value instanceof Date) return value.toISOString();
  if (typeof value === "string") return shorten(redactText(value, path));
  if (typeof value !== "object" || value === null) return value;
  if (path.length >= MAX_DEPTH) return "…";
  if (Array.isArray(value)) {
    const items = value.slice(0, MAX_ITEMS).map((item, index) => redactDetails(item, [...path, String(index)]));
    return value.length > MAX_ITEMS ? [...items, `and ${value.length - MAX_ITEMS} more`] : items;
  }
  return Object.fromEntries(
    Object.entries(value)
      .slice(0, MAX_ITEMS)
      .map(([name, item]) => [shorten(name), redactDetails(item, [...path, name])]),
  );
}

function redactText(text: string, path: readonly string[]): string {
  const [key = "", parent = "", grandparent = ""] = path.toReversed();
  if (text === "") return text;
  if (SECRET_KEY.test(key) || SECRET_PAIRS.test(parent)) return HIDDEN;
  // The dashboard sends them as a list of names and values.
  if (SECRET_PAIRS.test(grandparent) && key !== "name") return HIDDEN;
  if (path.includes("proxies")) return redactProxy(text);
  // The path of a channel's address is often its key.
  if (parent === "config" && /url$/i.test(key)) return `${URL.parse(text)?.origin ?? ""}/${HIDDEN}`;
  return text.slice(0, 4000).replace(/(?<=:\/\/)[^\s/]{0,2000}@/g, `${HIDDEN}@`);
}

/** PostgreSQL stores neither NUL nor half of a surrogate pair. */
function shorten(text: string): string {
  return (text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}…` : text).replace(/[\0\p{Cs}]/gu, "\ufffd");
}
