/**
 * A proxy's URL as it may be shown or logged. It works on the text, since a mistyped URL holds a password too.
 * A user name that stands alone is an API key, and is hidden like a password.
 */
export function redactProxy(url: string): string {
  const scheme = /^\s*[a-z][a-z\d+.-]*:\/\//i.exec(url)?.[0] ?? "";
  const rest = url.slice(scheme.length);
  // Proxy vendors hand out lists in the form host:port:user:password.
  const listed = /^([^:@[]+\.[^:@]+:\d+):/.exec(rest);
  if (listed) return `${scheme}${listed[1]}:***`;
  const at = rest.lastIndexOf("@");
  if (at === -1) return scheme + rest.replace(/^([^:[]*):(?!\d*\/?$).*/s, "$1:***");
  const user = /^[^:]*:(?=.)/s.exec(rest.slice(0, at))?.[0] ?? "";
  return `${scheme}${user}***${rest.slice(at)}`;
}
