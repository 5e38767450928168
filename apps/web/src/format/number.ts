/** What stands for a value that is not known. No data is never zero. */
export const NO_DATA = "–";

type Maybe = number | null | undefined;

function formatter(options: Intl.NumberFormatOptions) {
  const format = new Intl.NumberFormat("en-US", options);
  return (value: Maybe) => (value === null || value === undefined ? NO_DATA : format.format(value));
}

export const formatCount = formatter({ maximumFractionDigits: 0 });
export const formatCompact = formatter({ notation: "compact", maximumFractionDigits: 1 });
export const formatDecimal = formatter({ maximumSignificantDigits: 3 });
const percent = formatter({ style: "percent", maximumFractionDigits: 1 });

/** Never rounds to all or nothing: 9,999 of 10,000 is not 100%. */
export function formatPercent(share: Maybe): string {
  return percent(share && share < 1 && share > 0 ? Math.min(Math.max(share, 0.001), 0.999) : share);
}

export function shareOf(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

export function formatBytes(bytes: Maybe): string {
  if (bytes === null || bytes === undefined) return NO_DATA;
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), 4);
  return `${formatDecimal(bytes / 1000 ** power)} ${["B", "kB", "MB", "GB", "TB"][power]}`;
}

/** The amount stays the decimal string that was extracted. */
export function formatPrice(amount: string | null | undefined, currency?: string | null): string {
  if (amount === null || amount === undefined) return NO_DATA;
  const grouped = amount.replace(/^\d+/, (whole) => BigInt(whole).toLocaleString("en-US"));
  return currency ? `${grouped} ${currency}` : grouped;
}
