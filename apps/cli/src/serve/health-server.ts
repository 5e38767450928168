import { once } from "node:events";
import { createServer } from "node:http";
import type { Readiness } from "@crawldeck/api/health/readiness";
import { addressOf, type Place, refuse } from "./place";

/** A worker's `/healthz` and `/readyz`. It controls nothing, so it needs no accounts. */
export async function serveHealth(readiness: () => Promise<Readiness>, stopping: AbortSignal, place: Place) {
  async function answer(path: string | undefined) {
    if (path === "/healthz") return { code: 200, body: { status: "ok" } };
    if (path === "/readyz") return stopping.aborted ? { code: 503, body: { status: "stopping" } } : readiness();
    return { code: 404, body: { error: "A worker answers only /healthz and /readyz." } };
  }
  const server = createServer(async (request, response) => {
    const { code, body } = await answer(request.url?.split("?")[0]);
    response.writeHead(code, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  await once(server.listen(place), "listening").catch((error) => refuse(error, place));
  const bound = server.address();
  return {
    address: addressOf({ host: place.host, port: typeof bound === "object" && bound ? bound.port : place.port }),
    close: () => server.close().closeAllConnections(),
  };
}
