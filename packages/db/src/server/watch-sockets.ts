import { Socket } from "node:net";

const PROBE_AFTER_S = 5;
const SILENCE_LIMIT_S = 15;

/**
 * Makes sockets that fail together when the server falls silent, as a frozen or cut-off one does. A slow query is not
 * silence: while nothing arrives, `isAlive` asks the server on another connection.
 */
export function watchedSockets(isAlive: () => Promise<boolean>): () => Socket {
  const bytesRead = new Map<Socket, number>();
  let timer: NodeJS.Timeout | undefined;
  // Counted in ticks and not by the clock, so that our own freeze is not taken for the server's.
  let silentSeconds = 0;

  async function tick(): Promise<void> {
    silentSeconds += 1;
    for (const [socket, before] of bytesRead) {
      if (socket.bytesRead > before) silentSeconds = 0;
      if (socket.destroyed) bytesRead.delete(socket);
      else bytesRead.set(socket, socket.bytesRead);
    }
    if (silentSeconds >= SILENCE_LIMIT_S) {
      const silence = Object.assign(new Error(`it has not answered for ${SILENCE_LIMIT_S} s`), { code: "DB_SILENT" });
      for (const socket of bytesRead.keys()) socket.destroy(silence);
      bytesRead.clear();
    }
    if (bytesRead.size === 0) {
      clearInterval(timer);
      [timer, silentSeconds] = [undefined, 0];
    } else if (silentSeconds > 0 && silentSeconds % PROBE_AFTER_S === 0 && (await isAlive())) silentSeconds = 0;
  }

  return () => {
    const socket = new Socket().setNoDelay(true).on("error", () => {});
    bytesRead.set(socket, 0);
    timer ??= setInterval(tick, 1000).unref();
    return socket;
  };
}
