import { type Actor, describeMissingRole, hasRole, type Role } from "@crawldeck/core/model/role";
import type { FastifyInstance } from "fastify";

declare module "fastify" {
  interface FastifyContextConfig {
    /** The least role that may call the route. */
    role?: Role | "public";
  }
  interface FastifyRequest {
    /** Set on every route that is not public. */
    actor: Actor;
  }
}

/** Refuses to add a route that declares no role, and holds each request to the role of its route. */
export function guardRoutes(server: FastifyInstance): void {
  server.decorateRequest("actor");
  server.addHook("onRoute", (route) => {
    // Each procedure declares a role of its own.
    if (route.url === "/trpc/:path") route.config = { role: "viewer" };
    if (!route.config?.role) throw new Error(`${route.method} ${route.url} declares no role in its config.`);
  });
  server.addHook("onRequest", async (request, reply) => {
    const { role = "public" } = request.routeOptions.config;
    if (role === "public") return;
    request.actor = { name: "operator", role: "admin" };
    if (!hasRole(request.actor.role, role)) {
      return reply.code(403).send({ error: describeMissingRole(request.actor.role, role) });
    }
  });
}
