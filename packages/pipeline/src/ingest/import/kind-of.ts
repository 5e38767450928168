import type { HttpCapture } from "@crawldeck/archive/capture";
import { classifyResponse, type Verdict } from "@crawldeck/core/response/classify-response";
import type { CaptureKind } from "@crawldeck/model/capture";

const KINDS: Record<Verdict["kind"], CaptureKind> = {
  page: "page",
  "not-modified": "other",
  redirect: "redirect",
  gone: "gone",
  throttled: "blocked",
  blocked: "blocked",
  "server-error": "error",
  "client-error": "error",
};

/** What a response is, with where it leads if it is a redirect. An image or a script is "other". */
export function kindOf(capture: HttpCapture): { kind: CaptureKind; target: string | null } {
  const verdict = classifyResponse(capture, capture.fetchedAt.getTime());
  const kind = verdict.kind === "page" && !isHtml(capture) ? "other" : KINDS[verdict.kind];
  return { kind, target: verdict.kind === "redirect" ? verdict.location : null };
}

function isHtml({ status, headers, body }: HttpCapture): boolean {
  // Part of a page would pass for a page that has lost its fields.
  if (status === 206 || body.length === 0) return false;
  if (/html/i.test(headers["content-type"] ?? "")) return true;
  return /^[^<]{0,16}<(?:!doctype html|html|head|body)\b/i.test(Buffer.from(body.subarray(0, 1024)).toString().trim());
}
