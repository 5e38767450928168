const W3C = /^(\d{4}(?:-\d\d(?:-\d\d)?)?)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[+-]\d\d:?\d\d)?)?$/i;
const RFC_822 = /^(?:[a-z]{3}, *)?(\d\d? [a-z]{3} \d{2,4} \d\d:\d\d(?::\d\d)?)(?: ([a-z]{1,3}|[+-]\d{4}))?$/i;

/** A sitemap's or a feed's date. Without a zone it is UTC, never the machine's. Placeholders such as 1970 are null. */
export function parseLastmod(text: string): number | null {
  const w3c = W3C.exec(text);
  const rfc822 = w3c ? null : RFC_822.exec(text);
  let ms = Number.NaN;
  if (w3c) ms = Date.parse(`${w3c[1]}T${w3c[2] ?? "00:00"}${w3c[3]?.replace(/utc/i, "Z") ?? "Z"}`);
  if (rfc822) ms = Date.parse(`${rfc822[1]} ${rfc822[2] ?? "GMT"}`);
  return ms >= Date.UTC(1971, 0) ? ms : null;
}
