/** The first four are about the current product. The last two are a backfill and its undo, at one capture. */
export const PRODUCT_CHANGE_TYPES = ["added", "updated", "gone", "removed", "corrected", "reverted"] as const;
export type ProductChangeType = (typeof PRODUCT_CHANGE_TYPES)[number];

export const CHANGES_KEPT_DAYS = 30;
