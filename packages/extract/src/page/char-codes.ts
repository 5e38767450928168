export const BANG = 33;
export const DOUBLE_QUOTE = 34;
export const AMPERSAND = 38;
export const SINGLE_QUOTE = 39;
export const DASH = 45;
export const SLASH = 47;
export const LESS = 60;
export const EQUALS = 61;
export const GREATER = 62;
export const QUESTION_MARK = 63;
export const OPEN_BRACE = 123;
/** The bit that makes an ASCII letter small, and a square bracket a brace. */
export const LOWER_CASE = 32;

export function isSpace(code: number): boolean {
  return code === 32 || (code >= 9 && code <= 13);
}
