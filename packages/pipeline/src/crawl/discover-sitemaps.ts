import type { Entry } from "@crawldeck/core/frontier/entry";
import { toLink } from "@crawldeck/core/url/to-link";
import type { Results } from "./batch";
import type { Site } from "./site";

/** A start page also leads to the sitemaps that robots.txt names, or else to /sitemap.xml. */
export function discoverSitemaps(site: Site, entry: Entry): Results {
  if (entry.kind !== "start") return {};
  const named = site.robots.get(site.domain.name)?.sitemaps ?? [];
  const kind = named.length > 0 ? ("sitemap" as const) : ("guess" as const);
  const links = (named.length > 0 ? named : [new URL("/sitemap.xml", entry.url).href]).flatMap(
    (url) => toLink(url) ?? [],
  );
  return {
    discoveries: [
      { from: "urls", found: links.map(({ url, key }) => ({ url, key, kind, followsLinks: true, depth: 0 })) },
    ],
  };
}

/** A shop without a usable home page may still have sitemaps. Any other start URL that fails may be a typing error. */
export function sitemapsOfHomePage(site: Site, entry: Entry): Results {
  return new URL(entry.url).pathname === "/" ? discoverSitemaps(site, entry) : {};
}
