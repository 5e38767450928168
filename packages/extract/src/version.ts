/** Stored with every observation. Raise it whenever a change can alter what a page yields. */
export const EXTRACTOR_VERSION = 4;
