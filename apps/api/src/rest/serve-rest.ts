import { ForbiddenError, InputError, NotFoundError } from "@crawldeck/model/input-error";
import type { FastifyInstance } from "fastify";
import type { ApiServices } from "../context";
import { ALERT_ROUTES } from "./alert-routes";
import { captureRoutes } from "./capture-routes";
import { CHANGE_ROUTES } from "./change-routes";
import { Refusal, type RestRoute } from "./define-route";
import { DOMAIN_ROUTES } from "./domain-routes";
import { OFFER_ROUTES } from "./offer-routes";
import { PRODUCT_ROUTES } from "./product-routes";
import { REPAIR_ROUTES } from "./repair-routes";
import { REPLAY_ROUTES } from "./replay-routes";
import { URL_ROUTES } from "./url-routes";
import { WATCH_LIST_ROUTES } from "./watch-list-routes";

const PREFIX = "/api/v1";

const REST_ROUTES = [
  ...PRODUCT_ROUTES,
  ...OFFER_ROUTES,
  ...CHANGE_ROUTES,
  ...DOMAIN_ROUTES,
  ...URL_ROUTES,
  ...WATCH_LIST_ROUTES,
  ...ALERT_ROUTES,
  ...REPAIR_ROUTES,
  ...REPLAY_ROUTES,
];

function statusOf(error: InputError | Refusal): number {
  if (error instanceof Refusal) return error.status;
  if (error instanceof ForbiddenError) return 403;
  return error instanceof NotFoundError ? 404 : 400;
}

function serveRoute(server: FastifyInstance, services: ApiServices, route: RestRoute): void {
  server.route({
    method: route.method,
    url: PREFIX + route.path.replace(/\{(\w+)\}/g, ":$1"),
    config: { role: route.role, purpose: route.purpose },
    // Fastify would answer HEAD by reading a whole export and throwing it away.
    exposeHeadRoute: !route.mediaTypes,
    async handler(request, reply) {
      try {
        reply.header("cache-control", "no-store");
        const answer = await route.answer(request, { ...services, actor: request.actor, reply });
        return reply.code(route.status ?? 200).send(answer);
      } catch (error) {
        if (!(error instanceof InputError || error instanceof Refusal)) throw error;
        const { headers = {}, details = {} } = error instanceof Refusal ? error : {};
        return reply
          .code(statusOf(error))
          .headers(headers)
          .send({ error: error.message, ...details });
      }
    },
  });
}

export function serveRest(server: FastifyInstance, services: ApiServices): void {
  const routes = [...REST_ROUTES, ...captureRoutes(services)];
  for (const route of routes) if (!route.readsBody) serveRoute(server, services, route);
  server.register(async (unparsed) => {
    unparsed.removeAllContentTypeParsers();
    unparsed.addContentTypeParser("application/json", (_request, _stream, done) => done(null));
    for (const route of routes) if (route.readsBody) serveRoute(unparsed, services, route);
  });
  let document: Promise<object> | undefined;
  server.get(`${PREFIX}/openapi.json`, { config: { role: "public" } }, () => {
    document ??= import("./openapi").then(({ describeApi }) => describeApi(routes, PREFIX));
    return document;
  });
}
