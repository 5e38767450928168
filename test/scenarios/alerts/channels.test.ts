import { Socket } from "node:net";
import { sendNotice } from "@crawldeck/pipeline/notify/send-notice";
import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test, vi } from "vitest";
import { startMailServer, startReceiver, WEBHOOK_SECRET } from "../../support/alerts/receivers";

const BRAND = "<!channel> *Тёплая* & `<b>`\r\nBcc: x@shop.example";
const LINK = "https://deck.example/alerts?id=17";

function send(config, summary = `price lost on 12 of 12 pages in brand “${BRAND}” since 4 Jan 02:10 UTC`) {
  const alert = { id: "17", kind: "fill-rate", domain: "shop.example", field: "price", severity: "critical", summary };
  const notice = { event: "fired", at: "2026-01-04T03:00:00.000Z", alert };
  return sendNotice({ config, allowPrivate: true, notice, messageId: "message-1" }, "https://deck.example");
}

test("a webhook passes the Standard Webhooks library's check", async () => {
  const receiver = await startReceiver(onTestFinished);
  expect(await send({ type: "webhook", url: receiver.url, secret: WEBHOOK_SECRET })).toEqual({ kind: "sent" });
  const [{ body, headers }] = receiver.requests;
  expect(new Webhook(WEBHOOK_SECRET).verify(body, headers)).toMatchObject({
    type: "alert.fired",
    data: { url: LINK, alert: { id: "17", summary: expect.stringContaining(BRAND) } },
  });
});

test("a shop's text reaches Slack and Telegram escaped and as code", async () => {
  const receiver = await startReceiver(onTestFinished);
  await send({ type: "slack", url: receiver.url });
  await send({ type: "telegram", apiUrl: `${receiver.url}/`, token: "12:ab", chatId: "-100" });
  const [slack, telegram] = receiver.requests;

  expect(slack.json.blocks.map(({ text }) => text.text)).toEqual([
    "[Critical] Fill rate dropped (price) on shop.example",
    "price lost on 12 of 12 pages in brand `&lt;!channel&gt; *Тёплая* &amp; '&lt;b&gt;' Bcc: x@shop.example` since 4 Jan 02:10 UTC.",
    `<${LINK}|Open in Crawldeck>`,
  ]);
  expect(telegram).toMatchObject({ path: "/bot12:ab/sendMessage", json: { chat_id: "-100", parse_mode: "HTML" } });
  expect(telegram.json.text).toContain("<code>&lt;!channel&gt; *Тёплая* &amp; `&lt;b&gt;` Bcc: x@shop.example</code>");
  expect(telegram.json.text).toContain(LINK);
});

test("an overlong message is cut to Slack's limit", async () => {
  const receiver = await startReceiver(onTestFinished);
  await send({ type: "slack", url: receiver.url }, "&".repeat(5000));
  expect(receiver.requests[0].json.blocks[1].text.text).toMatch(/^(&amp;){400,599}…$/);
});

const tooFast = JSON.stringify({
  ok: false,
  error_code: 429,
  description: "Too Many Requests",
  parameters: { retry_after: 7 },
});

test.each([
  ["slack", { status: 429, headers: { "retry-after": "30" } }, { kind: "failed", retryAfterMs: 30_000 }],
  ["slack", { status: 404, body: "no_service" }, { kind: "refused", error: "HTTP 404: no_service" }],
  [
    "telegram",
    { status: 429, body: tooFast },
    { kind: "failed", retryAfterMs: 7000, error: "HTTP 429: Too Many Requests" },
  ],
  ["webhook", { status: 404, body: "<h1>A private page</h1>" }, { kind: "failed", error: "HTTP 404" }],
  ["webhook", { status: 302, headers: { location: "/elsewhere" }, body: "" }, { kind: "failed", error: "HTTP 302" }],
  ["webhook", { status: 410 }, { kind: "refused" }],
])("%s answering %j is understood", async (type, reply, outcome) => {
  const receiver = await startReceiver(onTestFinished);
  receiver.reply = reply;
  const config = { type, url: receiver.url, secret: WEBHOOK_SECRET, apiUrl: receiver.url, token: "12:ab", chatId: "1" };
  expect(await send(config)).toMatchObject(outcome);
  expect(receiver.requests).toHaveLength(1);
});

test("mail is plain text to its own recipients, and is not sent with a wrong password or without the TLS asked for", async () => {
  const { mails, port } = await startMailServer(onTestFinished);
  const to = ["ops@example.com", "data@example.com"];
  const config = {
    type: "smtp",
    host: "127.0.0.1",
    port,
    security: "none",
    user: "deck",
    password: "right",
    from: "deck@example.com",
    to,
  };

  expect(await send(config)).toEqual({ kind: "sent" });
  expect(await send({ ...config, password: "wrong" })).toMatchObject({
    kind: "refused",
    error: expect.stringContaining("Wrong password"),
  });
  expect(await send({ ...config, security: "starttls" })).toMatchObject({ error: expect.stringContaining("STARTTLS") });
  expect(mails).toMatchObject([
    {
      recipients: to,
      subject: "[Critical] Fill rate dropped (price) on shop.example",
      text: expect.stringContaining("*Тёплая*"),
    },
  ]);
  expect(mails[0].text).toContain(LINK);
  expect(mails[0].html).toBeUndefined();
});

test("no kind of channel connects to a name with a private address, unless that is allowed", async () => {
  const [receiver, server] = [await startReceiver(onTestFinished), await startMailServer(onTestFinished)];
  const url = receiver.url.replace("127.0.0.1", "localhost");
  const mailbox = "ops@deck.example";
  for (const config of [
    { type: "webhook", url, secret: WEBHOOK_SECRET },
    { type: "slack", url },
    { type: "telegram", apiUrl: url, token: "1:a", chatId: "1" },
    {
      type: "smtp",
      host: "localhost",
      port: server.port,
      security: "none",
      user: "me",
      password: "right",
      from: mailbox,
      to: [mailbox],
    },
  ]) {
    const parcel = { config, notice: { event: "test", at: "2026-01-04T03:00:00.000Z" }, messageId: "message-1" };
    const attempt = (allowPrivate) => sendNotice({ ...parcel, allowPrivate }, "https://deck.example");
    expect(await attempt(false)).toEqual({ kind: "refused", error: expect.stringContaining("private address") });
    expect(await attempt(true)).toEqual({ kind: "sent" });
  }
  expect([receiver.requests.length, server.mails.length]).toEqual([3, 1]);
});

async function startSlowChannel(type, beforeAnswer) {
  const receiver = await (type === "smtp" ? startMailServer : startReceiver)(onTestFinished);
  receiver.beforeAnswer = beforeAnswer;
  const { url, port } = receiver;
  const mail = { host: "127.0.0.1", port, security: "none", user: "me", password: "right", from: "a@deck.example" };
  const config = { type, url, secret: WEBHOOK_SECRET, ...mail, to: ["b@deck.example"] };
  const parcel = { config, allowPrivate: true, notice: { event: "test", at: "2026-01-04T03:00Z" }, messageId: "1" };
  return (stop) => sendNotice(parcel, "https://deck.example", stop);
}

test.each(["smtp", "webhook"])("%s waits for an answer that takes 50 s", async (type) => {
  const socketLimits = vi.spyOn(Socket.prototype, "setTimeout");
  const deadlines = vi.spyOn(AbortSignal, "timeout");
  onTestFinished(() => void vi.restoreAllMocks());
  const attempt = await startSlowChannel(type, () => {
    const isOver = (ms) => ms > 0 && ms <= 50_000;
    const limits = new Map(socketLimits.mock.contexts.map((socket, n) => [socket, socketLimits.mock.calls[n][0]]));
    for (const [socket, ms] of limits) if (isOver(ms) && !socket.server) socket.emit("timeout");
    for (const [n, [ms]] of deadlines.mock.calls.entries())
      if (isOver(ms)) deadlines.mock.results[n].value.dispatchEvent(new Event("abort"));
  });
  expect(await attempt()).toEqual({ kind: "sent" });
});

test.each([
  ["smtp", "unconfirmed"],
  ["slack", "unconfirmed"],
  ["webhook", "failed"],
])("a stop ends the wait for %s as %s, and leaves an unsent message to be tried again", async (type, kind) => {
  const stop = new AbortController();
  const attempt = await startSlowChannel(type, () => new Promise(() => stop.abort()));
  expect(await attempt(stop.signal)).toMatchObject({ kind });
  expect(await attempt(stop.signal)).toMatchObject({ kind: "failed" });
});
