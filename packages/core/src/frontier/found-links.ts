import type { FoundUrl, Link, Route } from "./entry";

/** What a page adds to the frontier. Its canonical URL is no step deeper, since it is the same page. */
export function foundLinks(
  page: Route,
  found: { links: Link[]; canonical: Link | null },
  maxDepth: number,
): FoundUrl[] {
  if (!page.followsLinks) return [];
  const route = { kind: "page", followsLinks: true } as const;
  const canonical = found.canonical ? [{ ...found.canonical, isRespelled: false, ...route, depth: page.depth }] : [];
  const links = page.depth < maxDepth ? found.links : [];
  return [...canonical, ...links.map((link) => ({ ...link, ...route, depth: page.depth + 1 }))];
}
