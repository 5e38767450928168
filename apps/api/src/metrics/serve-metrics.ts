import type { FastifyInstance } from "fastify";
import type { ApiServices } from "../context";

export function serveMetrics(server: FastifyInstance, { db }: ApiServices): void {
  server.get("/metrics", { config: { role: "viewer" } }, async (_, reply) => {
    const { readMetrics } = await import("./read-metrics");
    const text = await readMetrics(db);
    return reply.type("text/plain; version=0.0.4; charset=utf-8").send(text);
  });
}
