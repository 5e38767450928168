import { messageOf } from "@crawldeck/model/input-error";
import { type CreateFastifyContextOptions, fastifyTRPCPlugin } from "@trpc/server/adapters/fastify";
import Fastify, { type FastifyError, type FastifyInstance, type FastifyRequest } from "fastify";
import { bearerToken, createGate } from "./access/create-gate";
import { guardRoutes } from "./access/guard-routes";
import { contentPolicy } from "./content-policy";
import type { ApiServices, RequestContext } from "./context";
import { drainOnClose } from "./health/drain-on-close";
import { readinessOf } from "./health/readiness";
import { createPulse } from "./live/pulse";
import { serveRest } from "./rest/serve-rest";
import { appRouter } from "./router";
import { crossOriginReason, type OwnAddresses } from "./same-origin";
import { serveDashboard } from "./serve-dashboard";

function serveMetrics(server: FastifyInstance, { db }: ApiServices): void {
  server.get("/metrics", { config: { role: "viewer" } }, async (_, reply) => {
    const { readMetrics } = await import("./metrics/read-metrics");
    const text = await readMetrics(db);
    return reply.type("text/plain; version=0.0.4; charset=utf-8").send(text);
  });
}

const SECURITY_HEADERS = {
  "content-security-policy": contentPolicy(),
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
};

const MOST_BODY_MIB = 4;
/** In place of Fastify's words, which name no remedy. */
const BODY_REFUSALS: Record<number, string> = {
  413: `The request is larger than ${MOST_BODY_MIB} MiB.`,
  415: "Send the body as JSON, with Content-Type: application/json.",
};
const PUBLIC = { config: { role: "public" } } as const;

export interface ServerOptions {
  /** The dashboard's exported files. */
  webDir: string;
  own: OwnAddresses;
  /** Addresses and ranges whose X-Forwarded-For is believed. */
  trustedProxies?: string[];
}

export async function createServer(services: ApiServices, options: ServerOptions): Promise<FastifyInstance> {
  const server = Fastify({
    forceCloseConnections: true,
    bodyLimit: MOST_BODY_MIB * 1024 * 1024,
    // For receiving a request. An answer, such as an export, may take longer.
    requestTimeout: 120_000,
    trustProxy: options.trustedProxies ?? false,
    routerOptions: { maxParamLength: 5000 },
  });

  const gate = createGate(services.db, options.own);

  /** A probe or a scraper calls by whatever name its network has. A web page gains nothing by doing the same. */
  async function mayUseAnyName({ headers, routeOptions: { url } }: FastifyRequest): Promise<boolean> {
    if (url === "/healthz" || url === "/readyz") return true;
    const needsToken = bearerToken(headers) !== undefined || (url === "/metrics" && headers.cookie === undefined);
    // An installation with no accounts asks for no token, so the name is all that protects it.
    return needsToken && gate.hasAccounts().catch(() => false);
  }

  server.addHook("onRequest", async (request, reply) => {
    reply.headers(SECURITY_HEADERS);
    const reason = crossOriginReason(request.headers, options.own);
    if (reason && !(await mayUseAnyName(request))) return reply.code(403).send({ error: reason });
  });

  server.setErrorHandler<FastifyError>((error, request, reply) => {
    const status = error.statusCode ?? 500;
    if (status >= 500) services.log.error({ route: request.routeOptions.url }, messageOf(error));
    return reply.code(status).send({ error: BODY_REFUSALS[status] ?? messageOf(error) });
  });

  guardRoutes(server, gate);

  server.get("/healthz", PUBLIC, () => ({ status: "ok" }));
  const readiness = readinessOf(services);
  server.get("/readyz", PUBLIC, (_, reply) => readiness().then(({ code, body }) => reply.code(code).send(body)));
  drainOnClose(server);

  const pulse = createPulse(services.db);
  const createContext = ({ req, res }: CreateFastifyContextOptions): RequestContext => ({
    ...services,
    gate,
    http: { headers: req.headers, address: req.ip, setHeader: (name, value) => void res.header(name, value) },
    pulse,
    sharesReads: req.headers["crawldeck-reads"] === "shared",
  });
  await server.register(fastifyTRPCPlugin, {
    prefix: "/trpc",
    trpcOptions: { router: appRouter, createContext, allowMethodOverride: true, maxBatchSize: 20 },
  });

  serveRest(server, services);
  serveMetrics(server, services);
  await serveDashboard(server, options.webDir);
  return server;
}
