import { redactProxy } from "./redact-proxy";

const HIDDEN = "***";
const SECRET_KEY = /password|secret|token|authorization/i;
const MAX_TEXT = 300;
const MAX_ITEMS = 50;
const MAX_DEPTH = 8;

/** What a change may leave in the audit log: no secret, and no more than a person would read. */
export function redactDetails(value: unknown, path: readonly string[] = []): unknown {
  const [key = "", parent = ""] = path.toReversed();
  if (value instanceof Date) return value.toISOString();
  if (typeof value === "string") return shorten(redactText(value, key, parent));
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

function redactText(text: string, key: string, parent: string): string {
  if (text === "") return text;
  if (SECRET_KEY.test(key) || parent === "headers" || parent === "cookies") return HIDDEN;
  if (parent === "proxies") return redactProxy(text);
  // The path of a channel's address is often its key.
  if (parent === "config" && /url$/i.test(key)) return `${URL.parse(text)?.origin ?? ""}/${HIDDEN}`;
  return text.replace(/(?<=:\/\/)[^\s/]*@/g, `${HIDDEN}@`);
}

/** PostgreSQL stores neither NUL nor half of a surrogate pair. */
function shorten(text: string): string {
  return (text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}…` : text).replace(/[\0\p{Cs}]/gu, "\ufffd");
}
