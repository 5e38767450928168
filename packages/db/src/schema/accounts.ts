import type { Role, TokenPurpose } from "@crawldeck/model/role";
import { boolean, index, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "./columns";

/** The tables with these columns are better-auth's. It insists on those for OAuth and mail too, which stay empty. */
const managed = () => ({
  id: uuid().primaryKey().defaultRandom(),
  createdAt: instant().notNull().defaultNow(),
  updatedAt: instant().notNull().defaultNow(),
});

export const users = pgTable("users", {
  ...managed(),
  name: text().notNull(),
  /** Made from the name by `loginOf`. */
  email: text().notNull().unique(),
  emailVerified: boolean().notNull().default(false),
  image: text(),
  role: text().$type<Role>().notNull(),
  signedInAt: instant(),
});

const owner = () =>
  uuid()
    .notNull()
    .references(() => users.id, { onDelete: "cascade" });

export const credentials = pgTable("credentials", {
  ...managed(),
  userId: owner().unique(),
  accountId: text().notNull(),
  providerId: text().notNull().default("credential"),
  /** A salted scrypt hash. */
  password: text().notNull(),
  accessToken: text(),
  refreshToken: text(),
  idToken: text(),
  accessTokenExpiresAt: instant(),
  refreshTokenExpiresAt: instant(),
  scope: text(),
});

export const sessions = pgTable(
  "sessions",
  {
    ...managed(),
    userId: owner(),
    token: text().notNull().unique(),
    expiresAt: instant().notNull(),
    ipAddress: text(),
    userAgent: text(),
  },
  (table) => [index().on(table.userId)],
);

export const verifications = pgTable("verifications", {
  ...managed(),
  identifier: text().notNull(),
  value: text().notNull(),
  expiresAt: instant().notNull(),
});

/** One row. Every API process signs session cookies with it. */
export const cookieKey = pgTable("cookie_key", {
  isOnly: boolean().primaryKey().default(true),
  key: text().notNull(),
});

export const apiTokens = pgTable("api_tokens", {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  userId: owner(),
  name: text().notNull(),
  role: text().$type<Role>().notNull(),
  purpose: text().$type<TokenPurpose>(),
  sha256: text().notNull().unique(),
  createdAt: instant().notNull().defaultNow(),
  expiresAt: instant(),
  usedAt: instant(),
});

/** Guesses at passwords, counted here so that every API process sees them all. */
export const signInAttempts = pgTable("sign_in_attempts", {
  key: text().primaryKey(),
  login: text(),
  count: integer().notNull(),
  forgottenAt: instant().notNull(),
});
