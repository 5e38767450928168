import type { CanonicalUrl } from "@crawldeck/core/url/canonicalize";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import type { Field } from "@crawldeck/model/fields";
import { sql } from "drizzle-orm";
import { text, timestamp, uuid } from "drizzle-orm/pg-core";

/** Milliseconds, as in JavaScript, so that a time read back is an exact key. */
export const instant = () => timestamp({ withTimezone: true, precision: 3 });
/** The clock at the write itself, and not at its transaction's start. `awaitWriters` depends on that. */
export const writeTime = () => instant().notNull().default(sql`clock_timestamp()`);
export const urlKeyColumn = () => uuid().$type<UrlKey>();
export const urlColumn = () => text().$type<CanonicalUrl>();
export const fieldList = () => text().array().$type<Field[]>().notNull();
