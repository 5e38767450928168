import type { Visit } from "@crawldeck/db/history/record";
import { EXTRACTOR_VERSION } from "@crawldeck/extract/version";
import type { StoredBody } from "@crawldeck/model/capture";
import type { FailureCause } from "@crawldeck/model/failure";
import type { PageEvent } from "@crawldeck/model/page-event";
import { filledFields } from "@crawldeck/model/product";
import type { Rules } from "@crawldeck/model/rules";
import type { ParsePool } from "../../pool/create-pool";
import { ParseError } from "../../pool/parse-error";
import type { Arrival } from "./arrival";

export interface Extractor {
  pool: ParsePool;
  rules: Rules | null;
  rulesVersion: number | null;
}

export interface Archived {
  body: StoredBody;
  isReused: boolean;
}

export async function visitOf(arrival: Arrival, archiving: Promise<Archived>, extractor: Extractor): Promise<Visit> {
  const { url, key, kind, capture } = arrival;
  const reading = kind === "page" ? extract(arrival, extractor) : { events: eventsOfOther(arrival) };
  const [{ body, isReused }, { events, ...extracted }] = await Promise.all([archiving, reading]);
  const at = arrival.at.toISOString();
  const facts = { status: capture.status, bytes: capture.body.length };
  return {
    url,
    key,
    at: arrival.at,
    capture: { kind, ...facts, body, isImported: true },
    events: [{ type: "imported", at, ...facts }, { type: "archived", at, sha256: body.sha256, isReused }, ...events],
    ...extracted,
  };
}

async function extract(arrival: Arrival, extractor: Extractor): Promise<Pick<Visit, "events" | "observed">> {
  const { pool, rules, rulesVersion } = extractor;
  const { body, headers } = arrival.capture;
  const at = arrival.at.toISOString();
  try {
    const page = { body, contentType: headers["content-type"] ?? null, url: arrival.url, rules };
    const { value, where, durationMs } = await pool.run("analysePage", page);
    const { product, sources, rejected, encoding } = value;
    const versions = { extractorVersion: EXTRACTOR_VERSION, rulesVersion };
    return {
      observed: { product, sources, rejected, ...versions },
      events: [
        { type: "parsed", at, where, encoding, links: 0, durationMs: Math.round(durationMs * 10) / 10 },
        { type: "extracted", at, isProduct: product !== null, filled: filledFields(product), ...versions },
      ],
    };
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    return { events: [{ type: "failed", at, cause: "parse", message: error.message, retryAt: null }] };
  }
}

function eventsOfOther({ kind, target, capture: { status }, at: time }: Arrival): PageEvent[] {
  const at = time.toISOString();
  if (target !== null) return [{ type: "redirected", at, to: target }];
  if (kind === "gone") return [{ type: "gone", at, status }];
  const refusal: FailureCause = status === 429 ? "throttled" : "blocked";
  const cause = kind === "blocked" ? refusal : status >= 500 ? "server-error" : "client-error";
  const message = cause === "blocked" ? `A block page, with HTTP ${status}` : `HTTP ${status}`;
  return [{ type: "failed", at, cause, message, retryAt: null }];
}
