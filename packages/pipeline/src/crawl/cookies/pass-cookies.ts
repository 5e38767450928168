import type { Entry } from "@crawldeck/core/frontier/entry";
import { isSwitch } from "@crawldeck/core/url/is-switch";
import type { Domain } from "@crawldeck/db/domains/find";
import { addCookies, type Jar } from "@crawldeck/fetch/http/cookie-jar";
import type { StoredJar } from "@crawldeck/model/cookie";
import type { PageAnalysis } from "../../pool/analyse-page";

/** A cookie that lives for seconds does not send us back to the start page more often than this. */
const LEAST_ASKING_GAP_MS = 60_000;
const MOST_FAILURES = 3;
const MOST_KEYS = 1000;
const MOST_RENEWALS = 20;

type Page = Pick<Entry, "kind"> & { url: string; key?: string };

const short = (key: string) => key.slice(0, 13);
const withKeys = (known: string[] = [], keys: string[]) =>
  [...new Set([...known, ...keys.map(short)])].slice(0, MOST_KEYS);

/** A page that may choose a currency or a place. Without our session, it has none to change. */
export function isApart({ kind, url }: Page): boolean {
  return kind === "page" && isSwitch(url);
}

/** The cookies that a domain keeps for one pass. */
export class PassCookies {
  /** Rises when the jar is spoilt, so that a page in flight can tell. */
  spoilings = 0;
  private state: StoredJar;
  private saved: string;
  private domain: Domain;

  constructor(domain: Domain, stored: StoredJar | null) {
    this.state = stored ?? { pass: domain.pass, cookies: [], source: null };
    this.saved = this.summary();
    this.domain = domain;
    this.follow(domain);
  }

  get isOn(): boolean {
    return this.domain.settings.cookieJar;
  }

  get jar(): Jar {
    return this.state.cookies;
  }

  /** For a page, and for what its scripts ask. */
  jarFor(page: Page): Jar {
    return this.jar.length > 0 && this.keepsApart(page) ? [] : this.jar;
  }

  /** By its address, or by the label of a link to it. */
  keepsApart(page: Page): boolean {
    const [{ switches = [], products = [] }, key] = [this.state, short(page.key ?? "")];
    return isApart(page) || (page.kind === "page" && switches.includes(key) && !products.includes(key));
  }

  /** A page with no product that leads hardly anywhere new may have been there to change something. */
  notePage(entry: Entry, { product, links, switches, currencies }: PageAnalysis): void {
    if (this.jar.length === 0 && !this.state.source) return;
    const { state } = this;
    const keys = links.map(({ key }) => key);
    if (product?.currency) state.currencies ??= [product.currency];
    else if (entry.kind === "start" && currencies?.length) state.currencies ??= currencies;
    if (switches.length > 0) state.switches = withKeys(state.switches, switches);
    if (product && !entry.url.includes("?") && state.switches?.includes(short(entry.key)))
      state.products = withKeys(state.products, [entry.key]);
    if (entry.kind === "start") state.startLinks = withKeys(keys.map(short), state.startLinks ?? []);
    else if (!product && entry.followsLinks && state.startLinks) {
      const known = new Set(state.startLinks);
      if (keys.filter((key) => !known.has(short(key))).length <= 1) this.suspect(entry);
    }
  }

  /**
   * Any page may change a session, and only the prices after it tell. So a product in an unexpected currency is asked
   * again in a session of its own. If it shows that currency there too, it is believed.
   */
  doubtsCurrency(entry: Entry, currency: string | null): boolean {
    const { currencies, doubted = [], renewals = 0, source } = this.state;
    if (!currency || !currencies || currencies.includes(currency) || entry.kind !== "page") return false;
    if (!source || renewals >= MOST_RENEWALS) return false;
    if (this.ownSessionFrom(entry)) {
      this.state.renewals = renewals + 1;
      return false;
    }
    this.spoil();
    this.state.doubted = [short(entry.key), ...doubted].slice(0, MOST_KEYS);
    return true;
  }

  /** The start page, for a doubted product. Pages in flight beside it could change a session that it shared. */
  ownSessionFrom({ key }: Entry): string | null {
    return (this.state.doubted?.includes(short(key)) && this.state.source?.url) || null;
  }

  /** Most suspects are harmless, so they may cost a pass only so many new sessions. */
  suspect(entry: Entry): void {
    const { renewals = 0, source } = this.state;
    if (entry.kind !== "page" || !source || renewals >= MOST_RENEWALS || this.jarFor(entry).length === 0) return;
    this.spoil();
    this.state.renewals = renewals + 1;
  }

  /** The start page, when it must be asked before any other page is. */
  dueSource(nowMs: number): string | null {
    const { source } = this.state;
    return this.isOn && source && source.askAtMs !== null && source.askAtMs <= nowMs ? source.url : null;
  }

  follow(domain: Domain): void {
    this.domain = domain;
    if (domain.pass !== this.state.pass || !this.isOn) this.empty();
  }

  keep(offered: Jar): void {
    const own = offered.filter(({ host }) => host === this.domain.name);
    if (this.isOn) this.state.cookies = addCookies(this.jar, own, Date.now());
  }

  /** Also notes where they came from, for the next pass and for when one expires. */
  keepFromStart(url: string, offered: Jar): void {
    this.keep(offered);
    if (offered.length === 0 || !this.isOn) return;
    this.state.source ??= { url, askAtMs: null, failures: 0 };
    if (this.dueSource(Date.now()) === null) this.sourceAnswered();
  }

  sourceAnswered(): void {
    const { source, cookies } = this.state;
    const expiryMs = Math.min(...cookies.flatMap(({ expiresAtMs }) => expiresAtMs ?? []));
    const askAtMs = Number.isFinite(expiryMs) ? Math.max(expiryMs, Date.now() + LEAST_ASKING_GAP_MS) : null;
    this.state.source = source && cookies.length > 0 ? { url: source.url, askAtMs, failures: 0 } : null;
  }

  /** A broken start page must not hold up the shop for good. */
  sourceFailed(): void {
    const { source } = this.state;
    if (source && ++source.failures >= MOST_FAILURES) source.askAtMs = Date.now() + LEAST_ASKING_GAP_MS;
  }

  /** The shop may have noted another currency or region in our session, so a new one is begun. */
  spoil(): void {
    const { renewals, currencies, doubted } = this.state;
    this.spoilings += 1;
    this.empty();
    Object.assign(this.state, { renewals, currencies, doubted });
  }

  empty(): void {
    const { source, currencies: _, doubted: __, ...rest } = this.state;
    const due = source && { ...source, askAtMs: 0, failures: 0 };
    this.state = { ...rest, pass: this.domain.pass, cookies: [], source: due, renewals: 0 };
  }

  /** What a commit must store, if anything. */
  takeChange(): StoredJar | null {
    const [before, now] = [this.saved, this.summary()];
    this.saved = now;
    return before === now ? null : structuredClone(this.state);
  }

  private summary(): string {
    return this.state.cookies.length === 0 && this.state.source === null ? "" : JSON.stringify(this.state);
  }
}
