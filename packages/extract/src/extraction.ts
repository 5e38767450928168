import type { Candidate } from "@crawldeck/model/candidate";
import type { Product, Rejection, Sources } from "@crawldeck/model/product";
import type { Links } from "./page/links";

/** Plain data that shares no memory with the page, and holds nothing that PostgreSQL refuses. */
export interface Extraction extends Links {
  /** Null when the page shows no single product. */
  product: Product | null;
  sources: Sources;
  rejected: Rejection[];
  /** It gave no price, and seems to wait for its scripts. */
  looksScriptDrawn: boolean;
  /** The same page may yield something else at another time. */
  isDated?: boolean;
  /** The page shows a product, and its sender's parser found none. */
  isUnparsed?: boolean;
  /** Of a page with no product: every currency that its prices may be in. */
  currencies?: string[];
  encoding: string;
  title: string | null;
  canonicalUrl: string | null;
  candidates: Candidate[];
}
