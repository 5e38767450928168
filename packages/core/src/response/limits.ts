export const BYTES_PER_MB = 1024 * 1024;

/** Both limits count decompressed bytes. */
export const MAX_PAGE_BYTES = 16 * BYTES_PER_MB;
export const MAX_SITEMAP_BYTES = 100 * BYTES_PER_MB;
