import { codeOf } from "@crawldeck/model/error-code";
import { InputError, messageOf } from "@crawldeck/model/input-error";
import { DrizzleQueryError } from "drizzle-orm";
import postgres from "postgres";
import { SESSION_SETTINGS } from "../connect";
import { readDatabaseUrl } from "./read-url";

const CAUSES: Record<string, string> = {
  "55P03": `another session has held a lock for ${SESSION_SETTINGS.lock_timeout / 1000} s, as a backup, a migration or an open transaction may`,
  CONNECT_TIMEOUT: "it does not answer",
  CONNECTION_CLOSED: "it closed the connection",
  SSL_NOT_SUPPORTED: "it offers no TLS, which this sslmode needs",
};

/** What went wrong, in words that follow the database's name. */
export function causeOfFailure(error: unknown): string {
  if (error instanceof Error && error.cause instanceof Error) return causeOfFailure(error.cause);
  return CAUSES[codeOf(error)] ?? messageOf(error);
}

/** A driver's error does not say which server it is about. Other errors pass as they are. */
export function nameDatabaseIn(error: unknown, url: string): unknown {
  const { place, port } = readDatabaseUrl(url);
  const isOurs =
    error instanceof DrizzleQueryError ||
    error instanceof postgres.PostgresError ||
    codeOf(error) in CAUSES ||
    (error instanceof Error && "port" in error && error.port === port);
  return isOurs ? new InputError(`The database at ${place} failed: ${causeOfFailure(error)}.`) : error;
}
