/** A cookie that a shop has set. It is a secret: nothing may show, log or archive it. */
export interface KeptCookie {
  /** With its port. The cookie goes to no other host, whatever its Domain attribute said. */
  host: string;
  name: string;
  value: string;
  path: string;
  isSecure: boolean;
  expiresAtMs: number | null;
}

/** A domain's jar, between turns. */
export interface StoredJar {
  /** The domain's `pass` when the jar was begun. */
  pass: number;
  cookies: readonly KeptCookie[];
  /** The start page that gives cookies, and when it must be asked for them again, ahead of any other page. */
  source: { url: string; askAtMs: number | null; failures: number } | null;
  /** Short keys of the links that were labelled like a choice of currency or place, and of the start page's links. */
  switches?: string[];
  startLinks?: string[];
  /** Those of the switches that proved to be products, such as a jersey. */
  products?: string[];
  /** What the pass's prices are expected in: the start page's currencies, or else the first product's. */
  currencies?: string[];
  /** Short keys of the products that showed another, and are asked again in a session of their own. */
  doubted?: string[];
  /** The sessions of this pass that were ended on suspicion. */
  renewals?: number;
}
