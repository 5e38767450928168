import { createHmac } from "node:crypto";
import type { Notice } from "@crawldeck/model/channel";
import type { Message } from "./compose";

/** These three are all that Slack's markup and Telegram's HTML ask to have escaped. */
const escapeMarkup = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** A summary quotes what a shop wrote, or where it redirects. Set as code, that cannot become a link, a mention or formatting. */
const QUOTED = /“(.*)”|https?:\/\/\S*[^\s.]/g;
const setAsCode = (body: string, wrap: (text: string) => string) =>
  escapeMarkup(body).replace(QUOTED, (url, quoted?: string) => wrap(quoted ?? url));

export function slackPayload({ title, body, link }: Message) {
  const text = setAsCode(body, (quoted) => `\`${quoted.replaceAll("`", "'")}\``);
  return {
    text: escapeMarkup(title),
    unfurl_links: false,
    blocks: [
      { type: "header", text: { type: "plain_text", text: title, emoji: false } },
      { type: "section", text: { type: "mrkdwn", verbatim: true, text } },
      { type: "section", text: { type: "mrkdwn", verbatim: true, text: `<${escapeMarkup(link)}|Open in Crawldeck>` } },
    ],
  };
}

export function telegramPayload({ title, body, link }: Message, chatId: string) {
  const text = setAsCode(body, (quoted) => `<code>${quoted}</code>`);
  return {
    chat_id: chatId,
    parse_mode: "HTML",
    // The link is left bare, so that it stays readable where Telegram would not link it, as with localhost.
    text: `<b>${escapeMarkup(title)}</b>\n${text}\n${escapeMarkup(link)}`,
    link_preview_options: { is_disabled: true },
  };
}

export function webhookPayload(notice: Notice, { title, body, link }: Message) {
  return {
    type: notice.event === "test" ? "test" : `alert.${notice.event}`,
    timestamp: notice.at,
    data: { title, text: body, url: link, alert: notice.event === "test" ? null : notice.alert },
  };
}

/** The headers of the Standard Webhooks specification. */
export function webhookHeaders(secret: string, messageId: string, body: string, nowMs: number): Record<string, string> {
  const timestamp = String(Math.floor(nowMs / 1000));
  const key = Buffer.from(secret.slice("whsec_".length), "base64");
  const signature = createHmac("sha256", key).update(`${messageId}.${timestamp}.${body}`).digest("base64");
  return { "webhook-id": messageId, "webhook-timestamp": timestamp, "webhook-signature": `v1,${signature}` };
}
