/** A URL with its letters spelled out, for reading only. Spaces and invisible characters stay escaped. */
export function formatUrl(url: string): string {
  return url.replace(/(?:%[89a-f][\da-f])+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes).replace(/[\p{C}\p{Z}]/gu, encodeURIComponent);
    } catch {
      return escapes;
    }
  });
}

/** The same without its host, where the screen already names the domain. */
export function formatPath(url: string): string {
  return formatUrl(url.replace(/^https?:\/\/[^/]+/, ""));
}
