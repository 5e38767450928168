import type { Part } from "@crawldeck/model/capture";
import type { Rules } from "@crawldeck/model/rules";

export interface PageInput {
  body: Uint8Array;
  contentType: string | null;
  url: string;
  /** Decides whether a sale with dates is on. Without it, dates are passed over. */
  fetchedAt?: Date;
  parts?: readonly Part[];
  rules?: Rules | null;
  /** A product that came with the page is taken as it is, and nothing is filled in from the page. */
  isAsSupplied?: boolean;
}
