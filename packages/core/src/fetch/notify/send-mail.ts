import type { ChannelConfig, Parcel, SendOutcome } from "../../model/channel";
import { messageOf } from "../../model/input-error";
import type { Message } from "../../notify/compose";
import { destinationOf } from "../../notify/destination";
import { openSocket } from "../open-socket";
import { SEND_TIMEOUT_MS } from "./post-json";
import { privateRefusal } from "./private-refusal";

/** Plain text only, so that nothing a shop wrote can be markup. */
export async function sendMail(
  config: Extract<ChannelConfig, { type: "smtp" }>,
  message: Message,
  { messageId, allowPrivate }: Pick<Parcel, "messageId" | "allowPrivate">,
): Promise<SendOutcome> {
  // Loaded on demand: most installations never send mail.
  const { default: nodemailer } = await import("nodemailer");
  const { host, port, security, user, password, from, to } = config;
  const transport = nodemailer.createTransport({
    host,
    port,
    secure: security === "tls",
    requireTLS: security === "starttls",
    ignoreTLS: security === "none",
    auth: user ? { user, pass: password } : undefined,
    getSocket: (_, done) =>
      openSocket(destinationOf(config), allowPrivate, AbortSignal.timeout(SEND_TIMEOUT_MS)).then(
        (connection) => done(null, { connection }),
        (error) => done(error, false),
      ),
    connectionTimeout: SEND_TIMEOUT_MS,
    greetingTimeout: SEND_TIMEOUT_MS,
    socketTimeout: SEND_TIMEOUT_MS,
  });
  try {
    await transport.sendMail({
      from: { name: "Crawldeck", address: from },
      to,
      subject: message.title,
      text: `${message.body}\n\n${message.link}\n`,
      messageId: `<${messageId}@${from.split("@")[1]}>`,
      headers: { "Auto-Submitted": "auto-generated" },
    });
    return { kind: "sent" };
  } catch (cause) {
    const refusal = privateRefusal(cause);
    if (refusal) return refusal;
    const error = messageOf(cause)
      .replace(/\p{Cc}+/gu, " ")
      .slice(0, 300)
      .toWellFormed();
    const isPermanent = cause instanceof Error && "responseCode" in cause && Number(cause.responseCode) >= 500;
    return isPermanent ? { kind: "refused", error } : { kind: "failed", error, retryAfterMs: null };
  } finally {
    transport.close();
  }
}
