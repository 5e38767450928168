import http from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";

/**
 * @typedef {{ reason: string, what: string, count: number }} Loss
 * @typedef {{ taken: number, losses: Loss[], warnings: string[] }} Receipt
 * @typedef {{ accepted?: number, error?: string, rejected?: { url: string, error: string }[],
 *   warnings?: { url: string, field: string | null, reason: string }[] }} Answer
 */

const ANSWER_MS = 120_000;
const MAX_RETRY_AFTER_MS = 300_000;

/** @param {string[]} captures Each as JSON. */
export const bodyOf = (captures) => `{"captures":[${captures.join(",")}]}`;

/** @param {string[]} captures */
const packed = (captures) => promisify(gzip)(bodyOf(captures), { level: 1 });

/** An answer after which a later try may do better. */
export class Refusal extends Error {
  /** @param {string} cause @param {number} status @param {string} retryAfter */
  constructor(cause, status = 0, retryAfter = "") {
    super(cause);
    this.status = status;
    const ms = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
    this.retryAfterMs = Math.min(Math.max(ms || 0, 0), MAX_RETRY_AFTER_MS);
  }
}

/** POST /api/v1/captures. It follows no redirect and uses no proxy, so the token goes nowhere else. */
export class Endpoint {
  /** @type {Record<string, string>} */
  #headers = { "content-type": "application/json", "content-encoding": "gzip" };

  constructor(url = "", token = "") {
    const parsed = URL.canParse(url) ? new URL(url) : null;
    if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.username || parsed.password) {
      throw new Error(
        "set `url` or CRAWLDECK_URL to an address such as http://127.0.0.1:3000, with no password in it.",
      );
    }
    if (/[^ -~]/.test(token.trim())) throw new Error("the token holds a character that no token has.");
    if (token.trim()) this.#headers.authorization = `Bearer ${token.trim()}`;
    this.name = parsed.origin + parsed.pathname.replace(/\/+$/, "");
  }

  /**
   * Says how many captures Crawldeck took, and what it never will. Throws where a later try may do better.
   * @param {Buffer} data @param {number} count @param {AbortSignal} signal @returns {Promise<Receipt>}
   */
  async deliver(data, count, signal) {
    const response = await this.#post(data, signal);
    const status = response.statusCode ?? 0;
    const answer = answerOf(await text(response));
    // A proxy in front may have a lower limit than Crawldeck's.
    if (status === 413 && count > 1) return this.#deliverHalves(data, signal);
    const losses = (answer.rejected ?? []).map(({ url, error }) => ({ reason: error, what: url, count: 1 }));
    // A login page in front of Crawldeck answers 200 too.
    if (status >= 200 && status < 300 && answer.accepted !== undefined) {
      const warnings = (answer.warnings ?? []).map(
        ({ url, field, reason }) => `${field ?? "the product"} of ${url}: ${reason}`,
      );
      return { taken: count - losses.length, losses, warnings };
    }
    const reason = answer.error ? `HTTP ${status}: ${answer.error}` : `HTTP ${status}, which is not Crawldeck's answer`;
    if (status === 413 || (answer.error && (status === 400 || status === 415))) {
      return {
        taken: 0,
        losses: losses.length > 0 ? losses : [{ reason, what: `${count} pages`, count }],
        warnings: [],
      };
    }
    throw new Refusal(reason, status, response.headers["retry-after"]);
  }

  /** @param {Buffer} data @param {AbortSignal} signal @returns {Promise<Receipt>} */
  async #deliverHalves(data, signal) {
    /** @type {{ captures: object[] }} */
    const { captures } = JSON.parse(String(await promisify(gunzip)(data)));
    const second = captures.map((capture) => JSON.stringify(capture));
    const first = second.splice(0, second.length >> 1);
    const one = await this.deliver(await packed(first), first.length, signal);
    const other = await this.deliver(await packed(second), second.length, signal);
    return {
      taken: one.taken + other.taken,
      losses: [...one.losses, ...other.losses],
      warnings: [...one.warnings, ...other.warnings],
    };
  }

  /** @param {Buffer} data @param {AbortSignal} signal @returns {Promise<http.IncomingMessage>} */
  #post(data, signal) {
    const { Agent, request } = this.name.startsWith("https:") ? https : http;
    // The global agent may have been pointed at the crawl's proxy.
    const options = { method: "POST", headers: this.#headers, agent: new Agent(), timeout: ANSWER_MS, signal };
    return new Promise((resolve, reject) => {
      const sending = request(`${this.name}/api/v1/captures`, options, resolve);
      sending.on("socket", (socket) => socket.unref());
      sending.on("timeout", () => sending.destroy(new Error("no answer in time")));
      sending.on("error", reject).end(data);
    });
  }
}

/** @param {string} body @returns {Answer} */
function answerOf(body) {
  try {
    return JSON.parse(body) ?? {};
  } catch {
    return {};
  }
}
