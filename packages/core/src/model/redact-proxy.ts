/**
 * A proxy's URL as it may be shown or logged. It works on the text, since a mistyped URL holds a password too.
 * A user name that stands alone is an API key, and is hidden like a password.
 */
export function redactProxy(url: string): string {
  const scheme = /^\s*[a-z][a-z\d+.-]*:\/\//i.exec(url)?.[0] ?? "";
  const rest = url.slice(scheme.length);
  const at = rest.lastIndexOf("@");
  // Proxy vendors hand out lists in the form host:port:user:password.
  const listed = /^([^:@[]+:\d+):[^:@]*:/.exec(rest);
  if (listed) return `${scheme}${listed[1]}:***`;
  if (at === -1) return scheme + rest.replace(/^([^:[]*):(?!\d*\/?$).*/s, "$1:***");
  const colon = rest.slice(0, at).indexOf(":");
  return `${scheme}${rest.slice(0, colon + 1)}***${rest.slice(at)}`;
}
