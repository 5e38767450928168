import type { WholeCapture } from "@crawldeck/archive/capture";
import { sha256Of } from "@crawldeck/archive/digest";
import { captureKindOf } from "@crawldeck/core/response/capture-kind";
import { classifyResponse } from "@crawldeck/core/response/classify-response";
import type { CaptureKind } from "@crawldeck/model/capture";

export const FIRST_WEB_PAGE_MS = Date.UTC(1991, 0);

/** A response that another crawler fetched, and what it is. */
export interface Classified {
  capture: WholeCapture;
  kind: CaptureKind;
  /** Where a redirect leads. */
  target: string | null;
  sha256: string;
}

/** Null for an image, a sitemap and the like. A response in which its sender found a product is a page, even as JSON. */
export function classify(
  capture: WholeCapture,
  hasProduct = capture.parts?.some(({ kind }) => kind === "supplied"),
): Classified | null {
  const verdict = classifyResponse(capture, capture.fetchedAt.getTime());
  const kind = hasProduct && verdict.kind === "page" ? "page" : captureKindOf(verdict, capture);
  if (kind === "other" || kind === "sitemap") return null;
  return {
    capture,
    kind,
    target: verdict.kind === "redirect" ? verdict.location : null,
    sha256: sha256Of(capture.body),
  };
}
