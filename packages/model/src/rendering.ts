/** How pages are read: as they are sent, with a learnt data request, or in a browser. */
export type Way = "plain" | "request" | "browser";

/** What the browser has shown about the pages of one template. */
export interface PageKind {
  way: Way;
  isProduct: boolean;
  /** Rendered pages in a row that bore the way out. */
  streak: number;
  /** Times that a sample proved it wrong. Each makes trust harder to earn. */
  misses: number;
  /** Pages that were read without the browser since the last sample. */
  unchecked: number;
  /** Their URLs' keys. If the next sample disagrees, they are fetched again. */
  uncheckedKeys?: string[];
  checkedAtMs: number;
}

/** A script, or a file of settings, that decides which request a page makes. */
export interface WatchedFile {
  url: string;
  sha256: string;
  etag: string | null;
  lastModified: string | null;
}

/** What the checked pages had. A page that differs is rendered. */
export interface Guard {
  /** Digests of what stood in every one of the plain pages. */
  marks: string[];
  /** Digests of what any of the responses had. */
  traits: string[];
  files: WatchedFile[];
}

/** What a domain has learnt about which of its pages need a browser. */
export interface Rendering {
  /** The rules under which all this was seen. */
  rulesVersion: number | null;
  kinds: Record<string, PageKind>;
  /** Null while no learnt request is trusted. */
  guard: Guard | null;
  /** Why the last request was given up, or none could be learnt. */
  setback: { atMs: number; reason: string } | null;
}

export type RenderingState = "learning" | "request" | "browser" | "plain";

/** How a domain's product pages are read now. */
export function renderingStateOf(rendering: Rendering | null): RenderingState {
  if (rendering?.guard) return "request";
  const kinds = Object.values(rendering?.kinds ?? {}).filter(({ isProduct }) => isProduct);
  if (kinds.some((kind) => kind.way === "browser" && isSettled(kind))) return "browser";
  return kinds.length > 0 && kinds.every((kind) => kind.way === "plain" && isSettled(kind)) ? "plain" : "learning";
}

const NEEDED_STREAK = {
  product: { plain: 5, request: 1, browser: 8 },
  other: { plain: 2, request: 1, browser: 1 },
} as const;

/** Whether enough pages have borne the way out. */
export function isSettled({ way, isProduct, streak, misses }: PageKind): boolean {
  return streak >= NEEDED_STREAK[isProduct ? "product" : "other"][way] * (way === "browser" ? 1 : 4 ** misses);
}
