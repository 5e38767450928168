import { createHash } from "node:crypto";

/**
 * Nothing may be loaded from, or sent to, another origin. Next starts a page from inline scripts, which are allowed
 * by their hashes. Styles stay inline, since charts, dialogs and the previews of archived pages set their own.
 */
export function contentPolicy(html = ""): string {
  const scripts = [...html.matchAll(/<script\b[^>]*>(.*?)<\/script>/gs)].flatMap(([, code]) => code || []);
  const hashes = scripts.map((code) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`);
  return [
    "default-src 'self'",
    ["script-src 'self'", ...new Set(hashes)].join(" "),
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}
