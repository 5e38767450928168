import { retryAfterMs } from "@crawldeck/core/response/retry-after";
import type { SendOutcome } from "@crawldeck/model/channel";
import { messageOf } from "@crawldeck/model/input-error";
import { Client } from "undici";
import * as z from "zod";
import { privateRefusal } from "./private-refusal";
import { CUT_SHORT, connectWithin, HTTP_ANSWER_MS } from "./timeouts";

const MOST_REPLY_BYTES = 4096;
const LONGEST_PAUSE_SECONDS = 86_400;

const telegramErrorSchema = z.object({
  ok: z.literal(false),
  description: z.string(),
  parameters: z.object({ retry_after: z.number().min(0).max(LONGEST_PAUSE_SECONDS).optional() }).optional(),
});

/** Slack answers with an error's code and Telegram with JSON. Any other body stays out of the log. */
function readReason(reply: string): { reason: string | null; waitMs: number | null } {
  if (/^[a-z_]{1,60}$/.test(reply)) return { reason: reply, waitMs: null };
  try {
    const { description, parameters } = telegramErrorSchema.parse(JSON.parse(reply));
    const reason = description
      .replace(/\p{Cc}/gu, " ")
      .slice(0, 200)
      .toWellFormed();
    return { reason, waitMs: parameters?.retry_after === undefined ? null : parameters.retry_after * 1000 };
  } catch {
    return { reason: null, waitMs: null };
  }
}

interface PostOptions {
  allowPrivate: boolean;
  headers?: Record<string, string>;
  isFinal(status: number): boolean;
  /** The receiver can tell a repeat, so a message in doubt is sent again. */
  mayRepeat?: boolean;
  stop?: AbortSignal;
}

/** Redirects are not followed, and no error names the address, which may hold a secret. `isFinal` picks the refusals. */
export async function postJson(
  url: string,
  body: string,
  { allowPrivate, headers = {}, isFinal, mayRepeat, stop }: PostOptions,
): Promise<SendOutcome> {
  const deadline = AbortSignal.timeout(HTTP_ANSWER_MS);
  const signal = stop ? AbortSignal.any([deadline, stop]) : deadline;
  let isHandedOver = false;
  const target = new URL(url);
  const client = new Client(target.origin, {
    connect: (_, done) =>
      connectWithin(target, allowPrivate, stop).then(
        (socket) => {
          // The request is small, and is written at once.
          isHandedOver = !signal.aborted;
          done(null, socket);
        },
        (error) => done(error, null),
      ),
  });
  try {
    const path = target.pathname + target.search;
    const allHeaders = { ...headers, "content-type": "application/json", "user-agent": "Crawldeck" };
    const response = await client.request({ path, method: "POST", body, headers: allHeaders, signal, reset: true });
    const { statusCode } = response;
    if (statusCode >= 200 && statusCode < 300) {
      void response.body.dump().catch(() => {});
      return { kind: "sent" };
    }
    let reply = "";
    for await (const chunk of response.body) {
      reply += chunk;
      if (reply.length > MOST_REPLY_BYTES) break;
    }
    const { reason, waitMs } = readReason(reply);
    const error = `HTTP ${statusCode}${reason ? `: ${reason}` : ""}`;
    if (isFinal(statusCode)) return { kind: "refused", error };
    const askedMs = retryAfterMs({ "retry-after": String(response.headers["retry-after"] ?? "") }, Date.now());
    return { kind: "failed", error, retryAfterMs: waitMs ?? askedMs };
  } catch (error) {
    if (stop?.aborted) {
      return isHandedOver && !mayRepeat
        ? { kind: "unconfirmed", error: CUT_SHORT.unconfirmed }
        : { kind: "failed", error: CUT_SHORT.failed, retryAfterMs: null };
    }
    return (
      privateRefusal(error) ?? {
        kind: "failed",
        error: deadline.aborted ? `No answer within ${HTTP_ANSWER_MS / 1000} s` : messageOf(error),
        retryAfterMs: null,
      }
    );
  } finally {
    await client.destroy();
  }
}
