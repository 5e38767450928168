import { decodeEscapes } from "@crawldeck/core/url/escapes";
import { parseHttpUrl } from "@crawldeck/core/url/parse-http-url";
import { redactProxy } from "@crawldeck/model/redact-proxy";

const REST_MS = 30_000;

export interface ProxyServer {
  /** Safe to show. */
  readonly label: string;
  /** Without credentials, and null when the setting is not an http(s) URL. */
  readonly url: URL | null;
  readonly headers: Record<string, string>;
  answeredAtMs: number | null;
  /** When the first request that it has left unanswered since was sent. */
  silentSinceMs: number | null;
  restsUntilMs: number;
}

/** Hands out a domain's proxies in turn, and passes over one that failed while another is fit. */
export class ProxyRotation {
  readonly #queue: ProxyServer[];

  constructor(settings: string[]) {
    this.#queue = settings.map(toProxyServer);
  }

  /** Null when the domain has no proxies. One that has them is never fetched directly. */
  next(nowMs: number): ProxyServer | null {
    const fit = this.#queue.findIndex((proxy) => proxy.restsUntilMs <= nowMs);
    const [proxy] = this.#queue.splice(Math.max(0, fit), 1);
    if (proxy) this.#queue.push(proxy);
    return proxy ?? null;
  }

  answered(proxy: ProxyServer, nowMs: number): void {
    proxy.answeredAtMs = nowMs;
    proxy.silentSinceMs = null;
    proxy.restsUntilMs = 0;
  }

  rest(proxy: ProxyServer, nowMs: number): void {
    proxy.restsUntilMs = nowMs + REST_MS;
  }

  /**
   * Notes a request that got no answer, which a dead shop and a hung proxy cause alike. The proxy is to blame when it
   * has never answered, or when the shop has answered through another one since this one fell silent.
   */
  blameForSilence(proxy: ProxyServer, sentAtMs: number): "proxy" | "shop" {
    const since = proxy.silentSinceMs ?? sentAtMs;
    proxy.silentSinceMs = since;
    if (proxy.answeredAtMs === null) return "proxy";
    if (proxy.answeredAtMs > since) return "shop";
    return this.#queue.some((other) => (other.answeredAtMs ?? since) > since) ? "proxy" : "shop";
  }
}

function toProxyServer(setting: string): ProxyServer {
  const url = parseHttpUrl(setting);
  const credentials = url ? decodeEscapes(`${url.username}:${url.password}`) : ":";
  return {
    label: redactProxy(setting),
    // A bare / or # in a password ends the host early, and a part of the password would be dialled and shown.
    url: url && !`${url.pathname}${url.search}${url.hash}`.includes("@") ? new URL(url.origin) : null,
    headers:
      credentials === ":" ? {} : { "proxy-authorization": `Basic ${Buffer.from(credentials).toString("base64")}` },
    answeredAtMs: null,
    silentSinceMs: null,
    restsUntilMs: 0,
  };
}
