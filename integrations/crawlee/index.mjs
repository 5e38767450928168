// Sends a Crawlee crawler's pages, and the products that it found on them, to Crawldeck. MIT licence.
import { homedir } from "node:os";
import { join } from "node:path";
import { Endpoint } from "./endpoint.mjs";
import { messageOf, Outbox } from "./outbox.mjs";

/**
 * @typedef {Record<string, unknown>} Item
 * @typedef {object} Visit What is read of Crawlee's context, whose types this file cannot import.
 * @property {{ url: string, loadedUrl?: string, method?: string, label?: string, noRetry?: boolean,
 *   retryCount?: number, maxRetries?: number }} request
 * @property {{ statusCode?: number, status?: () => number, url?: string | (() => string) }} [response]
 * @property {string | Buffer} [body]
 * @property {{ type: string }} [contentType]
 * @property {{ url(): string, content(): Promise<string> }} [page]
 * @property {{ maxRequestRetries?: number }} [crawler]
 * @property {(data: object, ...rest: unknown[]) => Promise<void>} [pushData]
 */

const MAX_PAGE_BYTES = 16 * 2 ** 20;
const CONTENT_MS = 5000;
const HTML = /^(text\/html|application\/xhtml\+xml)$/;

/** @type {typeof import("./index.d.mts").crawldeck} */
export function crawldeck({ fields = {}, log = { info: console.error, warning: console.error }, ...options } = {}) {
  const { url = process.env.CRAWLDECK_URL, token = process.env.CRAWLDECK_TOKEN, spoolMb = 2048 } = options;
  /** @type {Outbox} */
  let outbox;
  try {
    const dir = options.spoolDir ?? process.env.CRAWLDECK_SPOOL_DIR ?? join(homedir(), ".cache", "crawldeck-spool");
    outbox = new Outbox(new Endpoint(url, token), { dir, bytes: spoolMb * 2 ** 20 }, log);
  } catch (error) {
    log.warning(`Nothing will be sent to Crawldeck: ${messageOf(error)}`);
    return {
      watch: (handler) => likeHandler(handler, async (context) => void (await handler(context))),
      supply() {},
      close: async () => ({ sent: 0, waiting: 0, lost: 0 }),
    };
  }
  /** @type {WeakMap<object, Item[]>} */
  const found = new WeakMap();
  /** Labels whose items do not say which page they describe, and that have given several products at once. */
  const listingLabels = new Set();
  let [hasPages, hasProducts] = [false, false];

  /** @param {Visit["request"]} request @param {object} data */
  function supply(request, data) {
    try {
      // Copied now, since the handler may go on to change its object.
      const items = [data].flat().map((item) => renamed(JSON.parse(JSON.stringify(item, withBigInts)), fields));
      found.get(request)?.push(...items);
    } catch (error) {
      found.delete(request);
      log.warning(`Crawldeck cannot be sent the product of ${request.url}: ${messageOf(error)}`);
    }
  }

  /**
   * The page's own item; {} where the handler found none; undefined where that is unclear, so that Crawldeck reads it.
   * @param {Visit["request"]} request @param {string} body
   */
  function productOf(request, body) {
    const items = found.get(request);
    if (!items) return undefined;
    const priced = items.filter((item) => Object.keys(item).some((name) => /price$/i.test(name)));
    const products = priced.length > 0 ? priced : items.filter((item) => item.name ?? item.title ?? item.sku);
    if (products.length === 0) return {};
    const own = products.filter((item) => mayDescribe(item, request, body));
    if (new Set(own.map((item) => item.name ?? item.title)).size > 1 && !listingLabels.has(request.label)) {
      listingLabels.add(request.label);
      log.info(`${request.url} gave several products, so Crawldeck reads the pages of its label by itself.`);
    }
    // The last page of a listing may hold one item.
    return own.length === 1 && !listingLabels.has(request.label) ? own[0] : undefined;
  }

  /** @param {Visit} visit @param {string} fetchedAt */
  async function send(visit, fetchedAt) {
    const { request, response } = visit;
    const url = servedUrl(visit);
    try {
      const status = response?.statusCode ?? response?.status?.() ?? 200;
      const isPage = visit.page || HTML.test(visit.contentType?.type ?? "") || status === 404 || status === 410;
      if (!response || !isPage || (request.method ?? "GET") !== "GET" || new URL(url).pathname === "/robots.txt")
        return;
      const body = visit.page ? await contentOf(visit.page, url) : String(visit.body ?? "");
      if (Buffer.byteLength(body) > MAX_PAGE_BYTES) throw new Error("it is over 16 MB");
      const product = productOf(request, body);
      hasPages = true;
      hasProducts ||= Object.keys(product ?? {}).length > 0;
      // Crawlee does not keep a redirect's status, and 302 claims the least.
      if (withoutHash(url) !== withoutHash(request.url)) {
        outbox.add({ url: request.url, fetchedAt, status: 302, location: url, body: "" });
      }
      outbox.add({ url, fetchedAt, status, contentType: "text/html; charset=utf-8", body, product });
    } catch (error) {
      outbox.lose(messageOf(error), url);
    }
  }

  return {
    supply,
    watch: (handler) =>
      likeHandler(handler, async (context) => {
        const visit = /** @type {Visit} */ (context);
        const { request, pushData } = visit;
        const fetchedAt = new Date().toISOString();
        found.set(request, []);
        if (pushData) {
          visit.pushData = (data, ...rest) => {
            supply(request, data);
            return pushData(data, ...rest);
          };
        }
        try {
          await handler(context);
        } catch (error) {
          if (isLastTry(visit, error)) await send(visit, fetchedAt);
          throw error;
        }
        await send(visit, fetchedAt);
      }),
    close() {
      if (hasPages && !hasProducts) {
        log.warning(
          "No page gave the context's pushData one item with a price, a name or a sku: see `fields` and `supply`.",
        );
      }
      return outbox.close((options.waitSeconds ?? 60) * 1000);
    },
  };
}

/**
 * Crawlee looks for a router's methods on its handler.
 * @template C @param {(context: C) => unknown} handler @param {(context: C) => Promise<void>} wrapper
 * @returns {(context: C) => Promise<void>}
 */
const likeHandler = (handler, wrapper) => Object.setPrototypeOf(wrapper, Object.getPrototypeOf(handler));

/** @param {string} _ @param {unknown} value */
const withBigInts = (_, value) => (typeof value === "bigint" ? String(value) : (value ?? null));

/** @param {string} url */
const withoutHash = (url) => new URL(url).href.replace(/#.*/, "");

/** @param {string} url */
const withoutQuery = (url) => url.replace(/[?#].*/, "");

/**
 * A page's script may add to its address, and that is no redirect.
 * @param {Visit} visit
 */
function servedUrl({ request: { url, loadedUrl = url }, response }) {
  const served = typeof response?.url === "function" ? response.url() : loadedUrl;
  return withoutQuery(served) === withoutQuery(loadedUrl) ? served : loadedUrl;
}

/** @param {Item} item @param {Record<string, string | null>} fields @returns {Item} */
function renamed(item, fields) {
  const kept = Object.entries(item).filter(([name]) => !Object.hasOwn(fields, name));
  const mapped = Object.entries(fields).flatMap(([theirs, ours]) =>
    ours && theirs in item ? [[ours, item[theirs]]] : [],
  );
  return Object.fromEntries([...kept, ...mapped]);
}

/**
 * A try that Crawlee repeats is not a visit of its own.
 * @param {Visit} visit @param {unknown} error
 */
function isLastTry({ request, crawler }, error) {
  for (let each = error; each instanceof Object; each = Object.getPrototypeOf(each)) {
    if (each.constructor?.name === "NonRetryableError") return true;
  }
  return request.noRetry || (request.retryCount ?? 0) >= (request.maxRetries ?? crawler?.maxRequestRetries ?? 0);
}

/**
 * The page as the handler left it, with what its scripts have drawn.
 * @param {NonNullable<Visit["page"]>} page @param {string} url @returns {Promise<string>}
 */
function contentOf(page, url) {
  if (withoutQuery(page.url()) !== withoutQuery(url)) throw new Error("the handler left the page");
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("the browser did not give its content")), CONTENT_MS);
    page
      .content()
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/**
 * False for an item whose `url` is another page's, as on a listing.
 * @param {Item} item @param {Visit["request"]} request @param {string} body
 */
function mayDescribe(item, { url, loadedUrl = url }, body) {
  const named = item.url ?? item.productUrl ?? item.link;
  if (typeof named !== "string" || !URL.canParse(named, loadedUrl)) return true;
  const one = new URL(named, loadedUrl);
  /** @param {string | undefined} address */
  function isSame(address) {
    if (!address || !URL.canParse(address, loadedUrl)) return false;
    const other = new URL(address, loadedUrl);
    const hasPath = one.pathname.replace(/\/$/, "") === other.pathname.replace(/\/$/, "");
    return hasPath && [...one.searchParams].every(([name, value]) => other.searchParams.has(name, value));
  }
  if (isSame(loadedUrl) || isSame(url)) return true;
  const canonical = /<link\s[^<>]*rel=["']?canonical[^<>]*>/i.exec(body)?.[0] ?? "";
  return isSame(/href=["']?([^"'\s>]+)/i.exec(canonical)?.[1]?.replaceAll("&amp;", "&"));
}
