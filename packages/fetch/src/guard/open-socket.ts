import { once } from "node:events";
import { connect, isIP, type Socket } from "node:net";
import { connect as connectTls } from "node:tls";
import { bareHost } from "@crawldeck/core/url/bare-host";
import { resolveHost } from "./resolve-host";

// Node's 250 ms gives up on a distant shop's first address while it is still answering.
const NEXT_ADDRESS_AFTER_MS = 2000;

export function portOf(url: URL): number {
  return Number(url.port) || (url.protocol === "https:" ? 443 : 80);
}

/** Connects to the very addresses that the guard passed, so a name cannot resolve differently a moment later. */
export async function openSocket(url: URL, allowPrivate: boolean, signal: AbortSignal): Promise<Socket> {
  const addresses = await resolveHost(url.hostname, allowPrivate);
  signal.throwIfAborted();
  const socket = connect({
    host: bareHost(url.hostname),
    port: portOf(url),
    noDelay: true,
    autoSelectFamily: true,
    autoSelectFamilyAttemptTimeout: NEXT_ADDRESS_AFTER_MS,
    lookup: (_name, _options, callback) => process.nextTick(callback, null, addresses),
  });
  return secure(await ready(socket, "connect", signal), url, signal);
}

/** Adds TLS when the URL asks for it. */
export async function secure(socket: Socket, url: URL, signal: AbortSignal): Promise<Socket> {
  if (url.protocol !== "https:") return socket;
  const host = bareHost(url.hostname);
  const servername = isIP(host) ? undefined : host;
  return ready(connectTls({ socket, host, servername, ALPNProtocols: ["http/1.1"] }), "secureConnect", signal);
}

async function ready(socket: Socket, event: string, signal: AbortSignal): Promise<Socket> {
  // An error in the gap before undici listens would end the process. undici still sees the socket close.
  socket.on("error", () => {});
  try {
    await once(socket, event, { signal });
    return socket;
  } catch (error) {
    socket.destroy();
    throw error;
  }
}
