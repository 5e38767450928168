import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { chance } from "./catalogue/chance";
import { dayOf } from "./days";
import { type Reply, replyTo } from "./reply";
import { revalidated, sendReply } from "./send-reply";
import type { ShopDefinition } from "./shop-definition";
import { type Site, siteOf } from "./site";
import { CHALLENGE, isScheduledOutage, maintenanceReply, SERVER_ERROR, TOO_MANY_REQUESTS } from "./trouble";
import { type TrueProduct, trueProducts } from "./true-products";

export interface Switches {
  /** Answers 500 to everything. */
  outage: boolean;
  /** Answers 429 with Retry-After to everything. */
  throttle: boolean;
  /** Answers everything but robots.txt with a challenge page and status 200. */
  block: boolean;
  /** Hides prices from extractors. In a shop with an incident it starts on, and reaches only the incident's pages. */
  redesign: boolean;
  /** Redirects everything but robots.txt to a notice. */
  maintenance: boolean;
  /** Shows every price times ten. */
  tenfold: boolean;
}

export interface ShopOptions {
  /** Default: any free port. */
  port?: number;
  /** The UTC day that counts as today in the story. Default: today. */
  storyDay?: string;
  /** The size of the catalogue. Giving it also makes the shop calm, unless `calm` is false. */
  products?: number;
  /** No scheduled outages and no incident. */
  calm?: boolean;
  switches?: Partial<Switches>;
  /** Fills `requests`, which then grows without bound. Default: false. */
  keepLog?: boolean;
  /** The share of pages that the redesign reaches. Default: the incident's pages, or else all. */
  redesignShare?: number;
  /** Without sitemaps, products are found only through links. Default: true. */
  hasSitemap?: boolean;
  /** The share of requests that fail with 500 at random. Default: 0. */
  failureShare?: number;
  /** How long each answer is held back. Default: 0. */
  latencyMs?: number;
}

export interface LoggedRequest {
  /** When it arrived, in milliseconds since the epoch. */
  time: number;
  /** With its query. */
  path: string;
  status: number;
}

export interface RunningShop {
  /** The origin, with no slash at the end. */
  url: string;
  domain: string;
  port: number;
  requests: readonly LoggedRequest[];
  /** The switches as they were set. A scheduled outage does not move them. */
  switches(): Switches;
  setSwitches(changes: Partial<Switches>): void;
  /** Whether an outage is on now, by switch or by schedule. */
  isDown(): boolean;
  /** One for each canonical product page, so a size with its own price counts apart. */
  productsAt(date: Date): TrueProduct[];
  close(): Promise<void>;
}

const HOST = "127.0.0.1";

export async function startShop(definition: ShopDefinition, options: ShopOptions = {}): Promise<RunningShop> {
  const site = siteFor(definition, options);
  const server = createServer();
  await once(server.listen(options.port ?? 0, HOST), "listening");
  const { port } = server.address() as AddressInfo;
  site.origin = `http://${HOST}:${port}`;

  const startedMs = Date.now();
  const requests: LoggedRequest[] = [];
  let served = 0;
  let switches: Switches = {
    outage: false,
    throttle: false,
    block: false,
    maintenance: false,
    tenfold: false,
    redesign: site.redesignFlipsMs.length > 0,
  };
  const isDown = () => switches.outage || isScheduledOutage(site.shop.outages, Date.now() - startedMs);

  function setSwitches(changes: Partial<Switches>): void {
    const next = { ...switches, ...changes };
    if (next.redesign !== switches.redesign) site.redesignFlipsMs.push(Date.now());
    site.shop.priceFactor = next.tenfold ? 10 : 1;
    switches = next;
  }

  function answer(path: string, ms: number): Reply {
    if (isDown() || chance(definition.id, "failure", served++) < (options.failureShare ?? 0)) return SERVER_ERROR;
    if (switches.throttle) return TOO_MANY_REQUESTS;
    if (switches.block && path !== "/robots.txt") return CHALLENGE;
    if (switches.maintenance && path !== "/robots.txt") return maintenanceReply(path);
    return replyTo(site, new URL(site.origin + (path.startsWith("/") ? path : `/${path}`)), ms);
  }

  setSwitches(options.switches ?? {});
  server.on("request", (request, response) => {
    const time = Date.now();
    const path = request.url ?? "/";
    const reply = revalidated(request, answer(path, time));
    if (options.keepLog) requests.push({ time, path, status: reply.status });
    if (!options.latencyMs) return sendReply(request, response, reply);
    const timer = setTimeout(sendReply, options.latencyMs, request, response, reply);
    response.on("close", () => clearTimeout(timer));
  });

  return {
    url: site.origin,
    domain: `${HOST}:${port}`,
    port,
    requests,
    switches: () => ({ ...switches }),
    setSwitches,
    isDown,
    productsAt: (date) => trueProducts(site, date.getTime()),
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

/** Its origin is filled in once the port is known. */
function siteFor(definition: ShopDefinition, options: ShopOptions): Site {
  const { products = definition.products, calm = options.products !== undefined, hasSitemap = true } = options;
  if (!Number.isInteger(products) || products < 0) throw new RangeError(`A shop cannot have ${products} products.`);
  const shop = { ...definition, products, ...(calm && { incident: undefined, outages: undefined }) };
  const site = siteOf(shop, "", options.storyDay ?? dayOf(Date.now()));
  const redesignScope = options.redesignShare === undefined ? site.redesignScope : { share: options.redesignShare };
  return { ...site, hasSitemap, redesignScope };
}
