import type { DomainSettings } from "@crawldeck/model/domain-settings";
import { InputError } from "@crawldeck/model/input-error";
import { redactProxy } from "@crawldeck/model/redact-proxy";
import * as z from "zod";

type Secrets = Pick<DomainSettings, "headers" | "cookies" | "proxies">;

const text = z.string().trim().max(4096);

/** A value of null keeps the stored one. */
const pairsSchema = z.array(z.object({ name: text, value: text.nullable() })).max(200);

export const secretsEditSchema = z.object({
  headers: pairsSchema,
  cookies: pairsSchema,
  /** A new proxy's URL, or a stored one as `hideSecrets` gave it. */
  proxies: z.array(z.union([text, z.object({ index: z.int32(), shown: text })])).max(1000),
});

/** What the browser may know: any header or cookie may be a credential, so only their names. */
export function hideSecrets({ headers, cookies, proxies }: Secrets) {
  return {
    headers: Object.keys(headers),
    cookies: Object.keys(cookies),
    proxies: proxies.map((url, index) => ({ index, shown: redactProxy(url) })),
  };
}

function changedMeanwhile(what: string): never {
  throw new InputError(`${what} was changed while you were editing. Reload the page and try again.`);
}

function mergePairs(noun: string, stored: Record<string, string>, pairs: z.infer<typeof pairsSchema>) {
  const names = pairs.map(({ name }) => (noun === "header" ? name.toLowerCase() : name));
  const repeated = pairs.find((_, at) => names.indexOf(names[at] ?? "") !== at);
  if (repeated) throw new InputError(`The ${noun} ${repeated.name} is given twice.`);
  const kept = new Map(Object.entries(stored));
  return Object.fromEntries(
    pairs.map(({ name, value }) => [name, value ?? kept.get(name) ?? changedMeanwhile(`The ${noun} ${name}`)]),
  );
}

export function mergeSecrets(stored: Secrets, edit: z.infer<typeof secretsEditSchema>): Secrets {
  return {
    headers: mergePairs("header", stored.headers, edit.headers),
    cookies: mergePairs("cookie", stored.cookies, edit.cookies),
    proxies: edit.proxies.map((proxy) => {
      if (typeof proxy === "string") return proxy;
      const url = stored.proxies[proxy.index];
      return url !== undefined && redactProxy(url) === proxy.shown ? url : changedMeanwhile(`The proxy ${proxy.shown}`);
    }),
  };
}
