import { domainOf } from "@crawldeck/core/url/domain-of";
import type { Db } from "@crawldeck/db/connect";
import { findDomain } from "@crawldeck/db/domains/find";
import { checkHost } from "@crawldeck/fetch/guard/check-host";
import { InputError } from "@crawldeck/model/input-error";

/** Refuses, before anything is stored, start URLs that could never be fetched. */
export async function checkHosts(db: Db, urls: readonly string[], allowPrivate: boolean): Promise<void> {
  for (const [domain, url] of new Map(urls.map((url) => [domainOf(url), url]))) {
    const verdict = await checkHost(url, allowPrivate);
    if (verdict === "private") {
      throw new InputError(
        `${domain} is a loopback or private address, which is refused. Pass --allow-private to crawl it.`,
      );
    }
    // A proxy may know names that this machine does not.
    if (verdict === "unresolved" && !(await findDomain(db, domain))?.settings.proxies.length) {
      throw new InputError(
        `The host name ${new URL(url).hostname} does not resolve. Check its spelling and this machine's DNS.`,
      );
    }
  }
}
