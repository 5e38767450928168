import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Stands between the crawler and a server on loopback. It can cut the line, and keeps what the crawler sent. */
export async function startRelay(onFinished, serverPort) {
  const sockets = new Set();
  const sent = [];
  let [isCut, isSilent] = [false, false];
  const relay = createServer({ noDelay: true }, (client) => {
    if (isCut) return void client.resetAndDestroy();
    if (isSilent) return void sockets.add(client.on("error", () => {}));
    const server = connect({ port: serverPort, host: "127.0.0.1", noDelay: true });
    client.on("data", (bytes) => sent.push(bytes.toString("latin1", 0, 300)));
    for (const [from, to] of [
      [client, server],
      [server, client],
    ]) {
      sockets.add(from);
      from
        .on("error", () => {})
        .on("close", () => sockets.delete(from) && to.destroy())
        .pipe(to);
    }
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  function cut() {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }
  onFinished(() => {
    cut();
    relay.close();
  });
  return {
    host: `127.0.0.1:${relay.address().port}`,
    count: (pattern) => sent.filter((start) => pattern.test(start)).length,
    cut,
    /** Keeps every connection open, later ones too, and passes nothing on. */
    silence() {
      isSilent = true;
      for (const socket of sockets) socket.unpipe();
    },
    mend() {
      [isCut, isSilent] = [false, false];
    },
  };
}
