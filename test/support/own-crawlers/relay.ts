import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";

/**
 * Stands in front of the Crawldeck at `target`, as a reverse proxy does, and notes what got through.
 * `relay.answer(captures)` may give a reply of the proxy's own.
 */
export async function startRelay(onFinished, target, answer = undefined) {
  const relay = { url: "", answer, posts: [], captures: [] };
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const { captures } = JSON.parse(gunzipSync(body));
    relay.posts.push({ time: Date.now(), headers: request.headers });
    const own = relay.answer?.(captures);
    if (own) return response.writeHead(own.status, own.headers).end(own.body);
    const headers = { "content-type": "application/json", "content-encoding": "gzip" };
    const passed = await fetch(target + request.url, { method: "POST", headers, body });
    if (passed.ok) relay.captures.push(...captures);
    response.writeHead(passed.status).end(await passed.text());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onFinished(() => new Promise((resolve) => server.close(resolve).closeAllConnections()));
  relay.url = `http://127.0.0.1:${server.address().port}`;
  return relay;
}
