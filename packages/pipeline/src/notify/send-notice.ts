import { addAbortListener, setMaxListeners } from "node:events";
import { composeMessage } from "@crawldeck/core/notify/compose";
import { slackPayload, telegramPayload, webhookHeaders, webhookPayload } from "@crawldeck/core/notify/payloads";
import type { Parcel, SendOutcome } from "@crawldeck/model/channel";
import { postJson } from "./post-json";
import { sendMail } from "./send-mail";

const STOP_GRACE_MS = 2000;

const isClientError = (status: number) => status >= 400 && status < 500 && status !== 408 && status !== 429;

/** Makes one attempt, which `stop` cuts short. A failure is an outcome, never an exception. */
export function sendNotice(parcel: Parcel, publicUrl: string, stop?: AbortSignal): Promise<SendOutcome> {
  const { config, allowPrivate, notice, messageId } = parcel;
  const toChat = { allowPrivate, stop, isFinal: isClientError };
  const message = composeMessage(notice, publicUrl);
  switch (config.type) {
    case "webhook": {
      const body = JSON.stringify(webhookPayload(notice, message));
      const headers = webhookHeaders(config.secret, messageId, body, Date.now());
      // A receiver that is being deployed may answer anything, so only 410 Gone is believed.
      const isFinal = (status: number) => status === 410;
      return postJson(config.url, body, { allowPrivate, stop, headers, isFinal, mayRepeat: true });
    }
    case "slack":
      return postJson(config.url, JSON.stringify(slackPayload(message)), toChat);
    case "telegram": {
      const url = `${config.apiUrl.replace(/\/+$/, "")}/bot${config.token}/sendMessage`;
      return postJson(url, JSON.stringify(telegramPayload(message, config.chatId)), toChat);
    }
    case "smtp":
      return sendMail(config, message, parcel, stop);
  }
}

/** For a process's own sends: one under way when it is told to stop has a moment to end properly. */
export function sendUntilStopped(parcel: Parcel, publicUrl: string, stopping: AbortSignal): Promise<SendOutcome> {
  const stop = new AbortController();
  setMaxListeners(0, stopping);
  const listener = addAbortListener(stopping, () => setTimeout(() => stop.abort(), STOP_GRACE_MS).unref());
  return sendNotice(parcel, publicUrl, stop.signal).finally(() => listener[Symbol.dispose]());
}
