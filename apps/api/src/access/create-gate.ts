import type { IncomingHttpHeaders } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { hasUsers } from "@crawldeck/db/accounts/find-users";
import { findTokenActor } from "@crawldeck/db/accounts/tokens";
import type { Db } from "@crawldeck/db/connect";
import type { Actor } from "@crawldeck/model/role";
import { isExposed, type OwnAddresses } from "../same-origin";
import { isLoopback } from "./is-loopback";
import type { Sessions } from "./open-sessions";

/** `user` names the account. There is none while the installation is open. */
export type Caller = Actor & ({ via: "open"; user: null } | { via: "session" | "token"; user: string });

export interface Gate {
  /** Null for a stranger. Nothing is remembered, so a change of access holds from the next request on. */
  identify(headers: IncomingHttpHeaders): Promise<Caller | null>;
  /** The same a moment later, with one look-up for all who ask meanwhile. It begins after the last has asked. */
  identifyTogether(headers: IncomingHttpHeaders): Promise<Caller | null>;
  hasAccounts(): Promise<boolean>;
  sessions(): Promise<Sessions>;
}

/** A dashboard sends the queries of its screen within about this time. */
const GATHER_MS = 25;
const ANYONE: Caller = { name: "operator", role: "admin", via: "open", user: null };

export function bearerToken({ authorization = "" }: IncomingHttpHeaders): string | undefined {
  return /^Bearer +(\S+)$/i.exec(authorization)?.[1];
}

/** A reverse proxy on this machine would otherwise open a loopback installation to everyone who reaches it. */
function isFromAfar(headers: IncomingHttpHeaders): boolean {
  const relayedFor = [headers["x-forwarded-for"], headers["x-real-ip"]].flatMap((list) =>
    list ? `${list}`.split(",") : [],
  );
  return headers.forwarded !== undefined || !relayedFor.every(isLoopback);
}

export function createGate(db: Db, own: OwnAddresses): Gate {
  // The last admin cannot be removed, so once true it stays true.
  let isClosed = isExposed(own);
  const gathering = new Map<string, Promise<Caller | null>>();
  let opening: Promise<Sessions> | undefined;

  async function hasAccounts() {
    if (!isClosed && (await hasUsers(db))) isClosed = true;
    return isClosed;
  }

  function sessions() {
    opening ??= import("./open-sessions")
      .then(({ openSessions }) => openSessions(db, own.publicUrl))
      .catch((error) => {
        opening = undefined;
        throw error;
      });
    return opening;
  }

  async function identify(headers: IncomingHttpHeaders): Promise<Caller | null> {
    if (!(await hasAccounts())) return isFromAfar(headers) ? null : ANYONE;
    const token = bearerToken(headers);
    if (token !== undefined) {
      const actor = await findTokenActor(db, token);
      return actor && { ...actor, via: "token" };
    }
    const user = headers.cookie ? await (await sessions()).findUser(headers.cookie) : null;
    return user && { name: user.name, role: user.role, via: "session", user: user.name };
  }

  function identifyTogether(headers: IncomingHttpHeaders): Promise<Caller | null> {
    const key = JSON.stringify([headers.authorization, headers.cookie, isFromAfar(headers)]);
    const looking =
      gathering.get(key) ??
      sleep(GATHER_MS).then(() => {
        gathering.delete(key);
        return identify(headers);
      });
    gathering.set(key, looking);
    return looking;
  }

  return { identify, identifyTogether, hasAccounts, sessions };
}
