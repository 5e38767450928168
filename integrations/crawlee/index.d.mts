export interface CrawldeckOptions {
  /** Such as "http://127.0.0.1:3000". By default `CRAWLDECK_URL`. */
  url?: string | undefined;
  /** By default `CRAWLDECK_TOKEN`. */
  token?: string | undefined;
  /** Crawldeck's name for each of your fields that differs, such as `{ cost: "price" }`. `null` keeps a field back. */
  fields?: Record<string, string | null> | undefined;
  /** Where pages wait until Crawldeck has them. By default `CRAWLDECK_SPOOL_DIR`, or ~/.cache/crawldeck-spool. */
  spoolDir?: string | undefined;
  /** By default 2,048. Pages that do not fit are counted as lost. */
  spoolMb?: number | undefined;
  /** `close` gives up when nothing was sent for this long, and after five times as long at most. By default 60. */
  waitSeconds?: number | undefined;
  /** By default the console. Crawlee's `log` fits. */
  log?: Log | undefined;
}

export interface Log {
  info(message: string): void;
  warning(message: string): void;
}

/** Counts of pages. Those that are `waiting` are on disk, and the next run sends them. */
export interface Delivery {
  sent: number;
  waiting: number;
  lost: number;
}

/** What the contexts of all of Crawlee's crawlers have. */
export interface Context {
  request: { url: string };
}

export interface Crawldeck {
  /** Wraps a request handler or a router. Each page is sent, with what the handler gave to its context's `pushData`. */
  watch<C extends Context>(handler: (context: C) => unknown): (context: C) => Promise<void>;
  /** For a handler that saves its product in another way, such as `Dataset.pushData`. */
  supply(request: Context["request"], product: object): void;
  /** Sends the rest, and logs what could not be sent. It never rejects. */
  close(): Promise<Delivery>;
}

/** Bad options are logged, and then nothing is sent. */
export function crawldeck(options?: CrawldeckOptions): Crawldeck;
