import fastifyStatic from "@fastify/static";
import { type CreateFastifyContextOptions, fastifyTRPCPlugin } from "@trpc/server/adapters/fastify";
import Fastify, { type FastifyInstance } from "fastify";
import { guardRoutes } from "./access/guard-routes";
import type { ApiServices, Context } from "./context";
import { drainOnClose } from "./health/drain-on-close";
import { readinessOf } from "./health/readiness";
import { createPulse } from "./live/pulse";
import { appRouter } from "./router";
import { crossOriginReason, type OwnAddresses } from "./same-origin";

const SECURITY_HEADERS = {
  // Next's static export starts from inline scripts. Nothing may be loaded from, or sent to, another origin.
  "content-security-policy":
    "default-src 'self'; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
};

const PUBLIC = { config: { role: "public" } } as const;

export interface ServerOptions {
  /** The dashboard's exported files. */
  webDir: string;
  own: OwnAddresses;
}

export async function createServer(services: ApiServices, options: ServerOptions): Promise<FastifyInstance> {
  const server = Fastify({
    forceCloseConnections: true,
    bodyLimit: 4 * 1024 * 1024,
    routerOptions: { maxParamLength: 5000 },
  });

  server.addHook("onRequest", async (request, reply) => {
    reply.headers(SECURITY_HEADERS);
    const reason = crossOriginReason(request.headers, options.own);
    if (reason) return reply.code(403).send({ error: reason });
  });

  guardRoutes(server);

  server.get("/healthz", PUBLIC, () => ({ status: "ok" }));
  const readiness = readinessOf(services);
  server.get("/readyz", PUBLIC, (_, reply) => readiness().then(({ code, body }) => reply.code(code).send(body)));
  drainOnClose(server);

  const pulse = createPulse(services.db);
  const createContext = ({ req }: CreateFastifyContextOptions): Context => ({
    ...services,
    operator: req.actor.name,
    role: req.actor.role,
    pulse,
    sharesReads: req.headers["crawldeck-reads"] === "shared",
  });
  await server.register(fastifyTRPCPlugin, {
    prefix: "/trpc",
    trpcOptions: { router: appRouter, createContext, allowMethodOverride: true },
  });

  await server.register(fastifyStatic, { root: options.webDir, serve: false });
  server.get<{ Params: { "*": string } }>("/*", PUBLIC, (request, reply) => {
    const path = request.params["*"].replace(/\/$/, "");
    // A page is exported as alerts.html, beside a folder of the same name.
    const file = path === "" ? "index.html" : path.includes(".") ? path : `${path}.html`;
    return reply.sendFile(file, path.startsWith("_next/static/") ? { maxAge: "1y", immutable: true } : {});
  });
  server.setNotFoundHandler((request, reply) =>
    request.headers.accept?.includes("text/html") && request.url !== "/404.html"
      ? reply.code(404).sendFile("404.html", { etag: false, lastModified: false })
      : reply.code(404).send({ error: "There is nothing at this address." }),
  );
  return server;
}
