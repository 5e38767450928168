import type { Link } from "@crawldeck/core/frontier/entry";
import { COUNTED_AS, skipReason } from "@crawldeck/core/url/skip-reason";
import { toLink } from "@crawldeck/core/url/to-link";
import type { Skip } from "@crawldeck/model/skips";
import type { UrlRules } from "@crawldeck/model/url-rules";
import { LRUCache } from "lru-cache";

/** A link to follow, which its caller may change, or why it is left out. */
export type LinkJudge = (written: string) => Link | Skip;

interface Shop {
  /** One object for equal rules, so that they are compiled once. */
  rules: UrlRules;
  verdicts: Map<string, Link | Skip>;
}

/** With the limits below, a thread keeps about 5 MB of usual links. */
const MAX_LINKS = 12_000;
const MAX_LINKS_OF_SHOP = 4000;
const LONGEST_KEPT = 300;

const shops = new LRUCache<string, Shop>({
  max: 200,
  maxSize: MAX_LINKS,
  sizeCalculation: ({ verdicts }) => verdicts.size + 1,
});

/** Lends `work` a judge for one page of a domain. Most links stand on every page of a shop, and are judged once. */
export function judgingLinks<Result>(domain: string, rules: UrlRules, work: (judge: LinkJudge) => Result): Result {
  const key = JSON.stringify([domain, rules]);
  const known = shops.get(key);
  const shop = {
    rules: known?.rules ?? rules,
    // A shop's menu is back after one page, and its products' own links are rarely needed again.
    verdicts: known && known.verdicts.size < MAX_LINKS_OF_SHOP ? known.verdicts : new Map<string, Link | Skip>(),
  };
  const result = work((written) => {
    let verdict = shop.verdicts.get(written);
    if (verdict === undefined) {
      verdict = judge(written, domain, shop.rules);
      if (written.length <= LONGEST_KEPT && shop.verdicts.size < MAX_LINKS_OF_SHOP) shop.verdicts.set(written, verdict);
    }
    return typeof verdict === "string" ? verdict : { ...verdict };
  });
  shops.set(key, shop);
  return result;
}

function judge(written: string, domain: string, rules: UrlRules): Link | Skip {
  const link = toLink(written, rules);
  if (!link?.url.startsWith(`${domain}/`, link.url.indexOf("//") + 2)) return "skippedOffSite";
  const reason = skipReason(link.url, rules);
  return reason ? COUNTED_AS[reason] : link;
}
