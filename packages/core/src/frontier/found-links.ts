import { type LinkingPage, traceLinks } from "../traps/lineage";
import type { FoundUrl, Link, Route } from "./entry";

/** What a page adds to the frontier. Its canonical URL is no step deeper, since it is the same page. */
export function foundLinks(
  page: Route & LinkingPage,
  found: { links: Link[]; canonical: Link | null },
  maxDepth: number,
): { urls: FoundUrl[]; isRepeat: boolean } {
  if (!page.followsLinks) return { urls: [], isRepeat: false };
  const route = { kind: "page", followsLinks: true } as const;
  const canonical = found.canonical ? [{ ...found.canonical, isRespelled: false, ...route, depth: page.depth }] : [];
  const links = page.depth < maxDepth ? found.links : [];
  const { lineages = [], isNeedless = [], isRepeat = false } = traceLinks(page, links) ?? {};
  const deeper = links.map((link, at) => ({ ...link, ...route, depth: page.depth + 1, lineage: lineages[at] }));
  return { urls: [...canonical, ...deeper.filter((_, at) => !isNeedless[at])], isRepeat };
}
