// Reads large request bodies, gzipped or not, within one bound on memory.
import { EventEmitter, once } from "node:events";
import type { IncomingMessage } from "node:http";
import { finished, PassThrough } from "node:stream";
import { createGunzip } from "node:zlib";
import { InputError, messageOf } from "@crawldeck/model/input-error";
import { Refusal } from "./define-route";

const MIB = 2 ** 20;
/** The oldest request may always go on to its own limit, so that a large one cannot be refused for ever. */
const SHARED_BYTES = 32 * MIB;
const MOST_REQUESTS = 64;
/** How long a request may stand unread for want of room. A refusal throws away what it has sent. */
const MOST_WAIT_MS = 3000;

const behind = () =>
  new Refusal(429, "Ingestion is behind. Nothing of this request was stored, so send it again.", {
    "retry-after": "1",
  });

/** Returns the function that hands a request's decompressed body to `use`, and counts it until that has ended. */
export function bulkIntake(mostMib: number) {
  const held = new Set<{ bytes: number }>();
  let heldBytes = 0;
  const room = new EventEmitter().setMaxListeners(MOST_REQUESTS);
  const tooLarge = () => new Refusal(413, `The request is larger than ${mostMib} MiB, unpacked. Send smaller batches.`);

  return async <Result>(request: IncomingMessage, use: (chunks: Uint8Array[]) => Promise<Result>): Promise<Result> => {
    const encoding = request.headers["content-encoding"]?.trim().toLowerCase() || "identity";
    const isGzip = /^(x-)?gzip$/.test(encoding);
    if (!isGzip && encoding !== "identity")
      throw new Refusal(415, "Send the body plain, or with Content-Encoding: gzip.");
    if (Number(request.headers["content-length"]) > mostMib * MIB) throw tooLarge();
    if (held.size >= MOST_REQUESTS) throw behind();

    const own = { bytes: 0 };
    held.add(own);
    const mustWait = () => heldBytes > SHARED_BYTES && held.values().next().value !== own;
    async function waitForRoom() {
      const signal = AbortSignal.timeout(MOST_WAIT_MS);
      while (mustWait()) await once(room, "freed", { signal }).catch(() => Promise.reject(behind()));
    }
    const body = isGzip ? createGunzip({ chunkSize: MIB / 4 }) : new PassThrough();
    // Not a pipeline, which would close the connection before the sender has read our refusal.
    finished(request, (error) => error && body.destroy(error));
    try {
      const chunks: Uint8Array[] = [];
      try {
        for await (const chunk of request.pipe(body) as AsyncIterable<Buffer>) {
          own.bytes += chunk.length;
          heldBytes += chunk.length;
          if (own.bytes > mostMib * MIB) throw tooLarge();
          if (mustWait()) await waitForRoom();
          chunks.push(chunk);
        }
      } catch (error) {
        request.unpipe(body).resume();
        if (error instanceof Refusal) throw error;
        throw new InputError(`The body is ${isGzip ? "not whole gzip" : "cut short"}: ${messageOf(error)}`);
      }
      return await use(chunks);
    } finally {
      held.delete(own);
      heldBytes -= own.bytes;
      room.emit("freed");
    }
  };
}
