import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { FastifyInstance } from "fastify";

const DRAIN_MS = 8000;

/** Lets the requests under way finish before their connections are cut. Fastify answers new ones with 503 meanwhile. */
export function drainOnClose(server: FastifyInstance): void {
  const unfinished = new Set<ServerResponse>();
  server.server.prependListener("request", (request, response) => {
    // A live stream never finishes, and its reader reconnects.
    if (request.headers.accept?.includes("text/event-stream")) return;
    unfinished.add(response.once("close", () => unfinished.delete(response)));
  });
  server.addHook("preClose", async () => {
    for (const deadline = Date.now() + DRAIN_MS; unfinished.size > 0 && Date.now() < deadline; ) await sleep(20);
  });
}
