import type { IncomingHttpHeaders } from "node:http";
import type { Archive } from "@crawldeck/archive/archive";
import type { Db } from "@crawldeck/db/connect";
import type { Broker } from "@crawldeck/jobs/open-broker";
import type { Role } from "@crawldeck/model/role";
import type { ParsePool } from "@crawldeck/pipeline/pool/create-pool";
import type { Logger } from "pino";
import type { Caller, Gate } from "./access/create-gate";
import type { DemoControl } from "./demo/control";
import type { Pulse } from "./live/pulse";

export interface ApiServices {
  db: Db;
  archive: Archive;
  pool: ParsePool;
  broker: Broker;
  log: Logger;
  config: { userAgent: string; queueCap: number; publicUrl: string };
  /** Null where this process does not run the demo shops. */
  demo: DemoControl | null;
}

export interface RequestContext extends ApiServices {
  gate: Gate;
  http: {
    headers: IncomingHttpHeaders;
    /** The client's, as far as trusted proxies report it. */
    address: string;
    setHeader(name: string, value: string | string[]): void;
  };
  pulse: Pulse;
  /** The caller is a dashboard, which accepts an answer that was read for another one since the last beat. */
  sharesReads: boolean;
}

/** Once the caller has been admitted. */
export interface Context extends RequestContext {
  caller: Caller;
  /** Who is acting, for the records that keep an author. */
  operator: string;
  role: Role;
}
