/** The digits of a GTIN-8, -12, -13 or -14 whose check digit holds. An ISBN-10 becomes its GTIN-13. */
export function parseGtin(raw: string): string | null {
  const code = raw.replace(/[\s-]/g, "");
  if (isIsbn10(code)) return `978${code.slice(0, 9)}${checkDigit(`978${code.slice(0, 9)}`)}`;
  if (!/^(\d{8}|\d{12,14})$/.test(code) || /^0+$/.test(code)) return null;
  return checkDigit(code.slice(0, -1)) === Number(code.at(-1)) ? code : null;
}

function checkDigit(body: string): number {
  const sum = [...body].reverse().reduce((total, digit, at) => total + Number(digit) * (at % 2 ? 1 : 3), 0);
  return (10 - (sum % 10)) % 10;
}

function isIsbn10(code: string): boolean {
  if (!/^\d{9}[\dX]$/i.test(code) || /^0+$/.test(code)) return false;
  const sum = [...code].reduce((total, digit, at) => total + (/x/i.test(digit) ? 10 : Number(digit)) * (10 - at), 0);
  return sum % 11 === 0;
}
