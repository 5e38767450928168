import { load } from "cheerio/slim";

const POLICY = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">`;
const ACTIVE_ELEMENTS =
  "script, link, base, meta, iframe, frame, object, embed, portal, noscript, template, source, track";
/** Their content is text to one parser and markup to another, which could smuggle an element through. */
const AMBIGUOUS_ELEMENTS = "noembed, noframes, xmp, plaintext, math, title, textarea, svg style, animate, set";
const ADDRESS = /^(?:on.*|.*href|.*src.*|action|formaction|ping|poster|background|data|manifest|autofocus)$/;

/**
 * A page for a sandboxed frame. The sandbox stops scripts and the policy stops loads, but neither stops
 * a preconnect or a click on a link, so whatever names an address is also taken out.
 */
export function inertHtml(html: string): string {
  const $ = load(html);
  $(`${ACTIVE_ELEMENTS}, ${AMBIGUOUS_ELEMENTS}`).remove();
  for (const element of $.root().find("*")) {
    const kept = Object.entries(element.attribs).filter(
      ([name, value]) =>
        /^[\w:-]+$/.test(name) && (!ADDRESS.test(name) || (name === "src" && /^data:image\//.test(value))),
    );
    element.attribs = Object.fromEntries(kept.map(([name, value]) => [name, withoutAddresses(value)]));
    element.children = element.children.filter((child) => child.type !== "comment" && child.type !== "directive");
    for (const child of element.name === "style" ? element.children : []) {
      if (child.type === "text") child.data = withoutAddresses(child.data).replaceAll("<", "\\3c ");
    }
  }
  const root = $.root();
  root
    .contents()
    .filter((_, node) => node.type === "comment" || node.type === "directive")
    .remove();
  return `<!doctype html>${POLICY}${root.html() ?? ""}`;
}

function withoutAddresses(css: string): string {
  return css.replace(/@import[^;]*;?|(?:url|image-set)\((?!\s*["']?(?:data:|#))[^)]*\)?/gi, "");
}
