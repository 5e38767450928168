import { InputError } from "@crawldeck/model/input-error";
import { redactProxy } from "@crawldeck/model/redact-proxy";
import { type CanonicalUrl, canonicalize } from "./canonicalize";
import { parseHttpUrl } from "./parse-http-url";

// "shop.example:8080" and "localhost:3000/p" begin with a host, not with a scheme.
const SCHEME = /^([a-z][a-z\d+-]*):(?!\d+(?:[/?#]|$))|^([a-z][a-z\d+.-]*):\/\//i;
const LOOPBACK = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\])$/;
const HOST = /^(?:[\w.-]+|\[.+\])$/;

/** A URL as a user types it. A bare host name gets https, or http when it is this machine or names port 80. */
export function parseStartUrl(input: string): CanonicalUrl {
  const text = input.trim();
  if (text === "") throw new InputError("The URL is empty. Give an address such as https://shop.example/.");
  const refusal = (cause: string) => new InputError(`"${text.includes("@") ? redactProxy(text) : text}" ${cause}.`);

  const match = SCHEME.exec(text);
  const scheme = (match?.[1] ?? match?.[2])?.toLowerCase();
  if (scheme !== undefined && scheme !== "http" && scheme !== "https") {
    throw refusal("cannot be crawled: the URL must start with http:// or https://");
  }
  if (/^https?\/\//i.test(text)) throw refusal("lacks the colon after http or https");
  if (/^(?:\.|\/(?!\/))/.test(text))
    throw refusal("is a path with no host name. Give one, as in https://shop.example/");

  const url = canonicalize(scheme ? text : withScheme(text.replace(/^\/\//, "")));
  if (url === null || !HOST.test(new URL(url).hostname)) {
    throw refusal("has no valid host name or port. Give an address such as https://shop.example/");
  }
  return url;
}

function withScheme(bare: string): string {
  const secure = parseHttpUrl(`https://${bare}`);
  const isPlain = secure !== null && (LOOPBACK.test(secure.hostname) || secure.port === "80");
  return `${isPlain ? "http" : "https"}://${bare}`;
}
