import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyReply } from "fastify";
import { contentPolicy } from "./content-policy";

/** The exported files hold no data, so they are public. */
export async function serveDashboard(server: FastifyInstance, webDir: string): Promise<void> {
  async function sendPage(reply: FastifyReply, file: string) {
    // Read each time, so that a page and its hashes agree even when the files are replaced.
    if (!(await readdir(webDir).catch((): string[] => [])).includes(file)) return false;
    const html = await readFile(join(webDir, file), "utf8");
    reply.headers({ "content-security-policy": contentPolicy(html), "cache-control": "no-cache" });
    await reply.type("text/html; charset=utf-8").send(html);
    return true;
  }

  await server.register(fastifyStatic, { root: webDir, serve: false });
  server.get<{ Params: { "*": string } }>("/*", { config: { role: "public" } }, async (request, reply) => {
    const path = request.params["*"].replace(/\/$/, "");
    // A page is exported as alerts.html, beside a folder of the same name.
    const file = path === "" ? "index.html" : path.includes(".") ? path : `${path}.html`;
    if (!file.endsWith(".html")) {
      return reply.sendFile(file, path.startsWith("_next/static/") ? { maxAge: "1y", immutable: true } : { maxAge: 0 });
    }
    if (!(await sendPage(reply, file))) reply.callNotFound();
    return reply;
  });
  server.setNotFoundHandler(async (request, reply) => {
    reply.code(404);
    if (request.headers.accept?.includes("text/html") && (await sendPage(reply, "404.html"))) return reply;
    return reply.send({ error: "There is nothing at this address." });
  });
}
