import { hash } from "node:crypto";
import type { HttpResponse } from "@crawldeck/model/capture";
import { PRODUCT_MARKUP } from "../response/block-markers";
import type { Verdict } from "../response/classify-response";
import { isMaintenancePage, visibleText } from "../response/find-block-marker";
import { retryAfterMs } from "../response/retry-after";
import { isSitemap } from "../sitemap/is-sitemap";
import { decodeRobots } from "./parse-robots";
import { readGroups } from "./read-groups";

export type RobotsReading =
  /** The text is empty when the host says that it has no such file. */
  | { kind: "rules"; text: string }
  /** A page or a bare refusal: what a host without the file may answer, and so may one that is closed for a while. */
  | { kind: "stand-in"; likeness: string };

/** For a body too large to be read. */
export const BLANK_STAND_IN: RobotsReading = { kind: "stand-in", likeness: "" };

/** Servers answer so for a file that they do not have, too. */
const BARE_REFUSALS = new Set(["status-403", "access-denied"]);
const COMPARED_BYTES = 256 * 1024;

/** Corrects the usual verdict on a reply to /robots.txt, so that exactly the failures mean that it cannot be read. */
export function classifyRobots(verdict: Verdict, response: HttpResponse): Verdict {
  const { status, headers, body } = response;
  if (status >= 200 && status < 300) {
    // Rules may well name the path of a challenge.
    if (rulesIn(response)) return { kind: "page" };
    if (verdict.kind !== "page") return verdict;
    const isPassing = status === 202 || "retry-after" in headers || isMaintenancePage(body);
    return isPassing ? { kind: "server-error", retryAfterMs: retryAfterMs(headers, Date.now()) } : verdict;
  }
  if (verdict.kind !== "blocked" || !BARE_REFUSALS.has(verdict.marker)) return verdict;
  if (status === 404 || status === 410) return { kind: "gone" };
  return status === 401 || status === 403 ? { kind: "client-error" } : verdict;
}

/** What the last reply says, when `classifyRobots` has found no failure in it. */
export function readRobotsReply(response: HttpResponse): RobotsReading {
  const { status, body } = response;
  if (status >= 400 && status !== 401 && status !== 403) return { kind: "rules", text: "" };
  const text = status < 300 ? rulesIn(response) : null;
  return text === null ? { kind: "stand-in", likeness: likenessOf(body) } : { kind: "rules", text };
}

/** Whether the reply to another URL shows a host at work, and not the page that stood in for robots.txt. */
export function showsHostAtWork(url: string, verdict: Verdict, { body }: HttpResponse, likeness: string): boolean {
  if (verdict.kind === "redirect") {
    const [from, to] = [new URL(url), new URL(verdict.location)];
    return from.origin !== to.origin && from.pathname === to.pathname;
  }
  if (verdict.kind !== "page") return verdict.kind === "not-modified";
  return isSitemap(body) || PRODUCT_MARKUP.test(startOf(body)) || likenessOf(body) !== likeness;
}

/** The content decides, since servers send rules as text/html, and even wrap them in markup. */
function rulesIn({ status, headers, body }: HttpResponse): string | null {
  const decoded = decodeRobots(body);
  const text = /^\s*</.test(decoded) ? decoded.replace(/<[^<>]*>/g, "\n") : decoded;
  const { groups, sitemaps } = readGroups(text);
  const hasGroup = groups.some(({ agents, rules, delays }) => agents.has("*") || rules.length + delays.size > 0);
  if (hasGroup || sitemaps.some((url) => /^(?:https?:)?\//i.test(url))) return text;
  // A blank page is how a broken script answers, and a blank file how a shop allows everything.
  const isBlankFile = status === 200 && !/html/i.test(headers["content-type"] ?? "");
  const lines = decoded.split(/[\r\n]+/).filter((line) => line.trim() !== "");
  const isOnlyRemarks = lines.every((line) => /^\s*(?:#|user-agent\s*:|(?:dis)?allow\s*:)/i.test(line));
  return (lines.length === 0 ? isBlankFile : isOnlyRemarks) ? text : null;
}

/** Equal for two servings of one page, whatever path, time or request id each quotes. */
function likenessOf(body: Uint8Array): string {
  const words = visibleText(startOf(body))
    .split(" ")
    .filter((word) => !/[\d/]/.test(word));
  return hash("sha256", words.join(" "), "base64url").slice(0, 22);
}

function startOf(body: Uint8Array): string {
  return new TextDecoder().decode(body.subarray(0, COMPARED_BYTES));
}
