/**
 * A test of a whole text against a pattern in which `*` stands for any run of characters.
 * Taking each piece at its first occurrence is always right, so nothing backtracks.
 */
export function compileWildcard(pattern: string): (text: string) => boolean {
  const [first = "", ...middle] = pattern.split("*");
  const last = middle.pop();
  if (last === undefined) return (text) => text === first;
  return (text) => {
    if (!text.startsWith(first) || !text.endsWith(last)) return false;
    let position = first.length;
    for (const piece of middle) {
      const found = text.indexOf(piece, position);
      if (found === -1) return false;
      position = found + piece.length;
    }
    return position <= text.length - last.length;
  };
}
