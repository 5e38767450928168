import { InputError } from "@crawldeck/model/input-error";
import { Parser } from "htmlparser2";
import { type Listing, type ListingReader, MAX_LOCATION_LENGTH } from "./listing-reader";

// The parser's work on each tag grows with the depth.
const MAX_DEPTH = 256;
const SITEMAP_ENTRY = { entries: ["url", "sitemap"], location: "loc", dates: ["lastmod"] };
const RSS_ITEM = { entries: ["item"], location: "link", dates: ["updated", "pubdate", "date"] };
const ATOM_ENTRY = { entries: ["entry"], location: "link", dates: ["updated", "modified", "published"] };
const DIALECTS = new Map([
  ["urlset", SITEMAP_ENTRY],
  ["sitemapindex", SITEMAP_ENTRY],
  ["rss", RSS_ITEM],
  ["rdf", RSS_ITEM],
  ["feed", ATOM_ENTRY],
]);

interface Entry {
  kind: Listing["kind"];
  depth: number;
  locations: string[];
  /** The text of each direct child that is complete, and under "" the entry's own. */
  fields: Map<string, string>;
}

/** Reads what shops really serve: any namespace, bare ampersands, a missing `loc`, a file that stops short. */
export function createXmlReader(url: string, report: (listing: Listing) => void): ListingReader {
  let dialect: typeof SITEMAP_ENTRY | undefined;
  let isIndex = false;
  let depth = 0;
  let rootDepth = 0;
  let isRootClosed = false;
  let entry: Entry | null = null;
  let text = "";
  let isEnding = false;

  function finish({ kind, locations, fields }: Entry): void {
    const lastmod = dialect?.dates.map((name) => fields.get(name)).find(Boolean) ?? "";
    const standIn = [fields.get("guid"), fields.get("")].find((value) => /^https?:\/\//i.test(value ?? ""));
    const listed = dialect === SITEMAP_ENTRY ? locations : locations.slice(0, 1);
    for (const location of listed.length > 0 ? listed : [standIn ?? ""]) report({ kind, location, lastmod });
  }

  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        if (++depth > MAX_DEPTH) throw new InputError(`The sitemap ${url} nests elements over ${MAX_DEPTH} deep.`);
        const name = localName(tag);
        if (!dialect) {
          dialect = DIALECTS.get(name);
          isIndex = name === "sitemapindex";
          rootDepth = depth;
        } else if (!entry && dialect.entries.includes(name)) {
          entry = { kind: isIndex || name === "sitemap" ? "sitemap" : "page", depth, locations: [], fields: new Map() };
        } else if (entry?.depth === depth - 1 && name === "link" && dialect === ATOM_ENTRY) {
          if (attributes.href && (attributes.rel ?? "alternate") === "alternate") entry.locations.push(attributes.href);
        }
        if (!entry || depth <= entry.depth + 1) text = "";
      },
      ontext(piece) {
        if (entry && text.length <= MAX_LOCATION_LENGTH) text = text === "" ? piece.trimStart() : text + piece;
      },
      onclosetag(tag) {
        const level = entry ? depth - entry.depth : -1;
        isRootClosed ||= dialect !== undefined && depth === rootDepth && !isEnding;
        depth--;
        if (!entry || level > 1) return;
        // Text that the end of the file cut off would name a page that does not exist.
        const value = isEnding || text.length > MAX_LOCATION_LENGTH ? "" : text.trim();
        const name = level === 0 ? "" : localName(tag);
        text = "";
        if (name !== dialect?.location) entry.fields.set(name, value);
        else if (value !== "" && !/^(?:image|video):/.test(tag)) entry.locations.push(value);
        if (level > 0) return;
        finish(entry);
        entry = null;
      },
    },
    { xmlMode: true, lowerCaseTags: true },
  );

  return {
    write: (piece) => parser.write(piece),
    end() {
      isEnding = true;
      parser.end();
      return { isCutShort: !isRootClosed };
    },
  };
}

function localName(tag: string): string {
  return tag.slice(tag.indexOf(":") + 1);
}
