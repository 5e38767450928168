import { InputError } from "@crawldeck/model/input-error";
import { parseHttpUrl } from "./parse-http-url";
import { parseStartUrl } from "./parse-start-url";

/** The host, with its port when that is not the scheme's default. */
export function domainOf(url: string): string {
  const parsed = parseHttpUrl(url);
  if (!parsed) throw new InputError(`"${url}" is not an http or https URL.`);
  return parsed.host;
}

/** Whether two domains differ by a leading `www.` and nothing else. */
export function areTwins(a: string, b: string): boolean {
  return a === `www.${b}` || b === `www.${a}`;
}

/** The name that a domain has in common with its twin. */
export function withoutWww(domain: string): string {
  return domain.replace(/^www\./, "");
}

/** The domain that a user means by a host name in any case or script, or by a whole URL. */
export function parseDomain(input: string): string {
  if (input.trim() === "") throw new InputError("The domain is empty. Give a host name such as shop.example.");
  return domainOf(parseStartUrl(input));
}
