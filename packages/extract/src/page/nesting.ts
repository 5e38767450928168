const words = (list: string): ReadonlySet<string> => new Set(list.split(" "));

export const VOID_TAGS = words(
  "area base basefont br col command embed frame hr img input isindex keygen link meta param source track wbr",
);

/** Their content is not markup. Drawings count too: they are often half of a page and hold no product data. */
export const OPAQUE_TAGS = words("script style title textarea xmp svg");

export const INLINE_TAGS = words(
  "a abbr b bdi bdo big cite code data del em font i ins link mark meta nobr q s small span strike strong sub sup svg time u var wbr",
);

const PARAGRAPH_ENDERS = words(
  "p h1 h2 h3 h4 h5 h6 address article aside blockquote details div dl fieldset figcaption figure footer form header hr main nav ol pre section table ul",
);
const CONTROLS = "input option optgroup select button datalist textarea";

/** One string for each usual name, which V8 compares by address. */
export const KNOWN_TAGS: ReadonlyMap<string, string> = new Map(
  [VOID_TAGS, OPAQUE_TAGS, INLINE_TAGS, PARAGRAPH_ENDERS, words(CONTROLS), words("html body li label tr td th dd dt")]
    .flatMap((tags) => [...tags])
    .map((tag) => [tag, tag]),
);

/** The open elements that a start tag ends. It is htmlparser2's table, so a selector means here what it means there. */
export const IMPLIED_ENDS: ReadonlyMap<string, ReadonlySet<string>> = new Map(
  (
    [
      ...[...PARAGRAPH_ENDERS].map((tag) => [tag, "p"] as const),
      ...["select", "input", "output", "button", "datalist", "textarea"].map((tag) => [tag, CONTROLS] as const),
      ["tr", "tr th td"],
      ["th", "th"],
      ["td", "thead th td"],
      ["tbody", "thead tbody"],
      ["tfoot", "thead tbody"],
      ["body", "head"],
      ["li", "li"],
      ["option", "option"],
      ["optgroup", "optgroup option"],
      ["dd", "dd dt"],
      ["dt", "dd dt"],
    ] as const
  ).map(([tag, ended]) => [tag, words(ended)]),
);
