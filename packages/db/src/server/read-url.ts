import { existsSync, readFileSync } from "node:fs";
import { isIP } from "node:net";
import { type ConnectionOptions, checkServerIdentity } from "node:tls";
import { InputError, messageOf } from "@crawldeck/model/input-error";
import postgres from "postgres";

const SSL_MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"] as const;
export type SslMode = (typeof SSL_MODES)[number];

/** psql keeps these to itself. The driver would send them to the server, which refuses them. */
const CLIENT_PARAMETER = /^(ssl(?!negotiation$).*|keepalives.*|tcp_user_timeout|gssencmode|pgbouncer)$/;

/** The one reading of a database URL, from which both drivers are set up. */
export function readDatabaseUrl(text: string) {
  const url = new URL(text);
  // The last of a repeated parameter counts.
  const given = new Map(url.searchParams);
  url.search = url.search
    .slice(1)
    .split("&")
    .filter((pair) => !CLIENT_PARAMETER.test(pair.split("=")[0] ?? ""))
    .join("&");
  const { options } = postgres(url.href, { ssl: false });
  const [host = "localhost", ...others] = options.host;
  if (others.length > 0) throw new InputError("DATABASE_URL names several hosts. Name one that leads to the primary.");
  const port = options.port[0] ?? 5432;
  const isLocalSocket = Boolean(options.path);
  // psql uses no TLS over a Unix socket, whatever the mode.
  const sslMode = isLocalSocket ? "disable" : sslModeOf(given);
  return {
    driverUrl: url.href,
    options,
    host,
    port,
    /** For messages, without the password. */
    place: `${host}:${port}/${options.database}`,
    target: isLocalSocket ? { path: String(options.path) } : { host, port },
    sslMode,
    ssl: sslMode === "disable" ? (false as const) : tlsOptionsOf(sslMode, given, host),
    isPooled: given.has("pgbouncer"),
    connectSeconds: Number(given.get("connect_timeout")) || 5,
  };
}
export type DatabaseAddress = ReturnType<typeof readDatabaseUrl>;

export function withParameter(url: string, name: string, value: string): string {
  const [server, query = ""] = url.split(/\?(.*)/s);
  const kept = query.split("&").filter((pair) => pair !== "" && !pair.startsWith(`${name}=`));
  return `${server}?${[...kept, `${name}=${encodeURIComponent(value)}`].join("&")}`;
}

function sslModeOf(given: Map<string, string>): SslMode {
  const implied = given.get("sslrootcert") === "system" ? "verify-full" : given.get("ssl") === "true" && "require";
  const written = given.get("sslmode") ?? (implied || "disable");
  const mode = SSL_MODES.find((each) => each === written);
  if (!mode) throw new InputError(`DATABASE_URL has sslmode=${written}. Use one of ${SSL_MODES.join(", ")}.`);
  if (implied === "verify-full" && mode !== implied)
    throw new InputError("DATABASE_URL has sslrootcert=system, which needs sslmode=verify-full.");
  return mode;
}

/** As in psql, the chain is checked whenever a root certificate is given, and the name under `verify-full` alone. */
function tlsOptionsOf(mode: SslMode, given: Map<string, string>, host: string): ConnectionOptions {
  const file = (name: string) => {
    const path = given.get(name);
    try {
      return path && path !== "system" ? readFileSync(path) : undefined;
    } catch (error) {
      throw new InputError(`Cannot read DATABASE_URL's ${name} (${messageOf(error)}).`);
    }
  };
  const isAbsent = !mode.startsWith("verify") && !existsSync(given.get("sslrootcert") ?? "");
  const ca = isAbsent ? undefined : file("sslrootcert");
  if (mode === "verify-ca" && !ca)
    throw new InputError("DATABASE_URL has sslmode=verify-ca, which needs the authority's file in sslrootcert.");
  return {
    ca,
    cert: file("sslcert"),
    key: file("sslkey"),
    crl: file("sslcrl"),
    passphrase: given.get("sslpassword") ?? undefined,
    rejectUnauthorized: mode === "verify-full" || ca !== undefined,
    // Node would not look for an IP address in the common name.
    checkServerIdentity: (_, certificate) =>
      mode === "verify-full" &&
      !(certificate.subject?.CN === host && !certificate.subjectaltname?.includes("IP Address:") && isIP(host))
        ? checkServerIdentity(host, certificate)
        : undefined,
  };
}
