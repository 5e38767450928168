import type { Actor, Role, TokenPurpose } from "@crawldeck/model/role";
import { TRPCError } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import type { FastifyInstance } from "fastify";
import { admit, identifyCaller } from "./admit";
import type { Gate } from "./create-gate";

export interface DeclaredRoute {
  method: string;
  url: string;
  role: Role | "public";
}

declare module "fastify" {
  interface FastifyContextConfig {
    /** The least role that may call the route. */
    role?: Role | "public";
    /** A token that is limited to this purpose may call it too. */
    purpose?: TokenPurpose;
  }
  interface FastifyRequest {
    /** Set on every route that is not public. */
    actor: Actor;
  }
  interface FastifyInstance {
    declaredRoutes: DeclaredRoute[];
  }
}

/** Refuses to add a route that declares no role, and holds each request to its route's before the body is read. */
export function guardRoutes(server: FastifyInstance, gate: Gate): void {
  server.decorateRequest("actor");
  server.decorate("declaredRoutes", []);
  server.addHook("onRoute", (route) => {
    // Each procedure declares a role of its own.
    if (route.url === "/trpc/:path") route.config = { role: "public" };
    const role = route.config?.role;
    if (!role) throw new Error(`${route.method} ${route.url} declares no role in its config.`);
    for (const method of [route.method].flat()) server.declaredRoutes.push({ method, url: route.url, role });
  });
  server.addHook("onRequest", async (request, reply) => {
    const { role = "public", purpose } = request.routeOptions.config;
    if (role === "public") return;
    try {
      request.actor = admit(await identifyCaller(gate, request.headers), role, purpose);
    } catch (error) {
      if (!(error instanceof TRPCError)) throw error;
      if (error.code === "UNAUTHORIZED") reply.header("www-authenticate", "Bearer");
      return reply.code(getHTTPStatusCodeFromError(error)).send({ error: error.message });
    }
  });
}
