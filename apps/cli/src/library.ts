import { MAX_PAGE_BYTES } from "@crawldeck/core/response/limits";
import { canonicalize as canonicalUrl } from "@crawldeck/core/url/canonicalize";
import { parseHttpUrl } from "@crawldeck/core/url/parse-http-url";
import { extractPage } from "@crawldeck/extract/extract-page";
import { checkRules, parseRules } from "@crawldeck/extract/parse-rules";
import { InputError } from "@crawldeck/model/input-error";
import type * as Published from "../library";

export const extract: typeof Published.extract = ({ url, body, contentType = null, rules }) => {
  if (typeof url !== "string" || !parseHttpUrl(url)) throw new InputError("url must begin with http:// or https://");
  const isText = typeof body === "string";
  if (!isText && !ArrayBuffer.isView(body)) throw new InputError("body must be a string, a Buffer or a Uint8Array");
  const bytes = isText ? Buffer.from(body) : body;
  if (bytes.length > MAX_PAGE_BYTES) throw new InputError("body is larger than the limit of 16 MB");
  const { product, sources } = extractPage({
    url,
    body: bytes,
    fetchedAt: new Date(),
    // A decoded page may still declare the encoding that it came in.
    contentType: isText ? "text/html; charset=utf-8" : contentType,
    rules: typeof rules === "string" ? parseRules(rules) : rules && checkRules(rules),
  });
  return { product, sources };
};

/** It takes no second argument, so that it can be given to `map`. */
export const canonicalize: typeof Published.canonicalize = (url) => canonicalUrl(url);
