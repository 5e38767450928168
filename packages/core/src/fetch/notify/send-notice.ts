import type { Parcel, SendOutcome } from "../../model/channel";
import { composeMessage } from "../../notify/compose";
import { slackPayload, telegramPayload, webhookHeaders, webhookPayload } from "../../notify/payloads";
import { postJson } from "./post-json";
import { sendMail } from "./send-mail";

const isClientError = (status: number) => status >= 400 && status < 500 && status !== 408 && status !== 429;

/** Makes one attempt. A failure is an outcome, never an exception. */
export function sendNotice(
  { config, allowPrivate, notice, messageId }: Parcel,
  publicUrl: string,
): Promise<SendOutcome> {
  const message = composeMessage(notice, publicUrl);
  switch (config.type) {
    case "webhook": {
      const body = JSON.stringify(webhookPayload(notice, message));
      const headers = webhookHeaders(config.secret, messageId, body, Date.now());
      // A receiver that is being deployed may answer anything, so only 410 Gone is believed.
      return postJson(config.url, body, { allowPrivate, headers, isFinal: (status) => status === 410 });
    }
    case "slack":
      return postJson(config.url, JSON.stringify(slackPayload(message)), { allowPrivate, isFinal: isClientError });
    case "telegram": {
      const url = `${config.apiUrl.replace(/\/+$/, "")}/bot${config.token}/sendMessage`;
      return postJson(url, JSON.stringify(telegramPayload(message, config.chatId)), {
        allowPrivate,
        isFinal: isClientError,
      });
    }
    case "smtp":
      return sendMail(config, message, { messageId, allowPrivate });
  }
}
