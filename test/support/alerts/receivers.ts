import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";

export const WEBHOOK_SECRET = `whsec_${Buffer.alloc(24, 7).toString("base64")}`;

/** A loopback receiver that logs each request, and answers with its `reply`, which a test may replace. */
export async function startReceiver(onFinished) {
  const receiver = { url: "", requests: [], reply: { status: 200 } };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const { status, headers, body: answer = "ok" } = receiver.reply;
    receiver.requests.push({ path: request.url, headers: request.headers, body, json: JSON.parse(body), status });
    await receiver.beforeAnswer?.();
    response.writeHead(status, headers).end(answer);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onFinished(() => void server.close().closeAllConnections());
  receiver.url = `http://127.0.0.1:${server.address().port}`;
  return receiver;
}

/** A loopback mail server with no TLS, whose one password is "right". `refusals` holds reply codes by address. */
export async function startMailServer(onFinished) {
  const receiver = { port: 0, mails: [], asked: [], refusals: {} };
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ username, password }, _, done) =>
      done(password === "right" ? null : new Error("Wrong password"), { user: username }),
    onRcptTo({ address }, _, done) {
      const responseCode = receiver.refusals[address];
      receiver.asked.push(address);
      done(responseCode && Object.assign(new Error("Not here"), { responseCode }));
    },
    async onData(stream, { envelope }, done) {
      receiver.mails.push({
        ...(await PostalMime.parse(await text(stream))),
        recipients: envelope.rcptTo.map(({ address }) => address),
      });
      await receiver.beforeAnswer?.();
      done();
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onFinished(() => void server.close());
  return Object.assign(receiver, { port: server.server.address().port });
}
