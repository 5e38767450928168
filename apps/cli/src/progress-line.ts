/** One line on a terminal's standard error that is written over. A pipe or a file gets nothing. */
export function progressLine(): { show(text: string): void; clear(): void } {
  const show = (text: string) => void (process.stderr.isTTY && process.stderr.write(`\r\x1b[2K${text}`));
  return { show, clear: () => show("") };
}
