import type { Socket } from "node:net";
import type { Message } from "@crawldeck/core/notify/compose";
import { destinationOf } from "@crawldeck/core/notify/destination";
import { awaitedRecipients, type Miss, settleMail } from "@crawldeck/core/notify/settle-mail";
import type { ChannelConfig, Parcel, SendOutcome } from "@crawldeck/model/channel";
import { messageOf } from "@crawldeck/model/input-error";
import * as z from "zod";
import { privateRefusal } from "./private-refusal";
import { CUT_SHORT, connectWithin, SMTP_ANSWER_MS, SMTP_GREETING_MS } from "./timeouts";

/** Found on the result when some recipients were refused, and on the error when all were. */
const rejectionsSchema = z.object({
  rejectedErrors: z.array(z.object({ recipient: z.string(), response: z.string() })),
});

function missOf(reason: string, replyCode: number): Miss {
  const line = reason.replace(/\p{Cc}+/gu, " ").slice(0, 300);
  return { kind: replyCode >= 500 ? "refused" : "failed", reason: line.toWellFormed() };
}

function rejectionOf(address: string, result: unknown): Miss | undefined {
  const rejections = rejectionsSchema.safeParse(result).data?.rejectedErrors;
  const reply = rejections?.find(({ recipient }) => recipient.toLowerCase() === address.toLowerCase())?.response;
  return reply === undefined ? undefined : missOf(reply, Number.parseInt(reply, 10));
}

/** Plain text only, so that nothing a shop wrote can be markup. */
export async function sendMail(
  config: Extract<ChannelConfig, { type: "smtp" }>,
  message: Message,
  { messageId, allowPrivate, recipients }: Parcel,
  stop?: AbortSignal,
): Promise<SendOutcome> {
  const { host, port, security, user, password, from, to } = config;
  const earlier = recipients ?? { reached: [], refused: {} };
  const awaited = awaitedRecipients(to, earlier);
  if (awaited.length === 0) return settleMail(to, earlier, () => undefined);

  // Loaded on demand: most installations never send mail.
  const { default: nodemailer } = await import("nodemailer");
  let socket: Socket | undefined;
  let isHandedOver = false;
  const hangUp = () => socket?.destroy(new Error(CUT_SHORT.failed));
  const transport = nodemailer.createTransport({
    host,
    port,
    secure: security === "tls",
    requireTLS: security === "starttls",
    ignoreTLS: security === "none",
    auth: user ? { user, pass: password } : undefined,
    getSocket: (_, done) =>
      connectWithin(destinationOf(config), allowPrivate, stop).then(
        (connection) => {
          socket = connection;
          done(null, { connection });
        },
        (error) => done(error, false),
      ),
    greetingTimeout: SMTP_GREETING_MS,
    socketTimeout: SMTP_ANSWER_MS,
  });
  transport.use("stream", (mail, done) => {
    // The text is read only once the server has asked for it.
    mail.message.processFunc((text) => text.once("end", () => (isHandedOver = true)));
    done();
  });
  stop?.addEventListener("abort", hangUp);
  try {
    const result = await transport.sendMail({
      from: { name: "Crawldeck", address: from },
      to,
      envelope: { from, to: awaited },
      subject: message.title,
      text: `${message.body}\n\n${message.link}\n`,
      messageId: `<${messageId}@${from.split("@")[1]}>`,
      headers: { "Auto-Submitted": "auto-generated" },
    });
    return settleMail(to, earlier, (address) => rejectionOf(address, result));
  } catch (cause) {
    const kind = isHandedOver ? "unconfirmed" : "failed";
    const replyCode = cause instanceof Error && "responseCode" in cause ? Number(cause.responseCode) : 0;
    const miss: Miss = stop?.aborted ? { kind, reason: CUT_SHORT[kind] } : missOf(messageOf(cause), replyCode);
    return privateRefusal(cause) ?? settleMail(to, earlier, (address) => rejectionOf(address, cause) ?? miss);
  } finally {
    stop?.removeEventListener("abort", hangUp);
    transport.close();
  }
}
