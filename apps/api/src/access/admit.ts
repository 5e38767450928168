import type { IncomingHttpHeaders } from "node:http";
import { describeMissingRole, hasRole, type Role, type TokenPurpose } from "@crawldeck/model/role";
import { TRPCError } from "@trpc/server";
import type { Caller, Gate } from "./create-gate";

/** Fails closed: without the database nobody is known. */
export function identifyCaller(gate: Gate, headers: IncomingHttpHeaders, isShared = false): Promise<Caller | null> {
  return (isShared ? gate.identifyTogether(headers) : gate.identify(headers)).catch(() => {
    throw new TRPCError({ code: "SERVICE_UNAVAILABLE", message: "The database does not answer." });
  });
}

/** The one decision behind every route and procedure. */
export function admit(caller: Caller | null, needed: Role, purpose?: TokenPurpose): Caller {
  if (!caller) {
    throw new TRPCError({
      code: "UNAUTHORIZED",
      message: "Sign in, or send a valid API token as Authorization: Bearer.",
    });
  }
  if (caller.only && caller.only !== purpose) {
    throw new TRPCError({ code: "FORBIDDEN", message: `This token is limited to POST /api/v1/${caller.only}.` });
  }
  if (!hasRole(caller.role, needed)) {
    throw new TRPCError({ code: "FORBIDDEN", message: describeMissingRole(caller.role, needed) });
  }
  return caller;
}
