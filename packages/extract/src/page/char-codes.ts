export const DOUBLE_QUOTE = 34;
export const SINGLE_QUOTE = 39;
export const SLASH = 47;
export const EQUALS = 61;
export const GREATER = 62;
/** The bit that makes an ASCII letter small. */
export const LOWER_CASE = 32;

export function isSpace(code: number): boolean {
  return code === 32 || (code >= 9 && code <= 13);
}
