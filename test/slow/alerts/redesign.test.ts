import { DEMO_SHOPS } from "@crawldeck/demo-shops/definitions";
import { startShop } from "@crawldeck/demo-shops/start-shop";
import { startCrawl } from "@crawldeck/pipeline/crawl/start-crawl";
import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test } from "vitest";
import { startReceiver, WEBHOOK_SECRET } from "../../support/alerts/receivers";
import { createInstallation } from "../../support/installation";
import { until } from "../../support/until";

const PRODUCTS = 60;

test("a redesign during a live crawl is one alert and one webhook, then an acknowledgement and a recovery", async () => {
  const site = await createInstallation(onTestFinished, { env: { CRAWLDECK_PUBLIC_URL: "http://localhost:8080" } });
  const shop = await startShop(DEMO_SHOPS[0], { products: PRODUCTS, redesignShare: 0.5 });
  onTestFinished(() => shop.close());
  const receiver = await startReceiver(onTestFinished);
  receiver.reply = { status: 503 };
  const accepted = () => receiver.requests.filter(({ status }) => status === 200);

  const drift = { blockPages: 10, blockSeconds: 0.2, glitchSeconds: 0.5, settleSeconds: 0.5, learningPages: 30 };
  const settings = { allowPrivate: true, rate: 100, recrawl: true, freshnessHours: 0.001, drift };
  await startCrawl(site.db, { urls: [`${shop.url}/sitemap.xml`], settings });
  const [{ api }, worker] = await Promise.all([site.start(["api"]), site.start(["worker"])]);
  await api.notifications.save.mutate({
    name: "Hook",
    allowPrivate: true,
    config: { type: "webhook", url: receiver.url, secret: WEBHOOK_SECRET },
  });
  await until("every product has been seen", async () => (await site.sql`select from products`).length >= PRODUCTS);

  shop.setSwitches({ redesign: true });
  await until("the receiver has failed", () => receiver.requests.length > 0);
  await worker.stop();
  receiver.reply = { status: 200 };
  await site.start(["worker"]);
  const webhook = await until("the webhook gets through", () => accepted()[0]);

  const { alerts } = await api.alerts.list.query({ domain: shop.domain });
  expect(alerts).toMatchObject([{ kind: "fill-rate", field: "price", acknowledgedBy: null }]);
  const [{ id }] = alerts;
  expect(webhook.headers["webhook-id"]).toBe(receiver.requests[0].headers["webhook-id"]);
  expect(new Webhook(WEBHOOK_SECRET).verify(webhook.body, webhook.headers)).toMatchObject({
    type: "alert.fired",
    data: { url: `http://localhost:8080/alerts?id=${id}`, text: expect.stringMatching(/^price .*fetches normal\.$/) },
  });

  await api.alerts.acknowledge.mutate({ ids: [id], note: "The shop is rolling it back" });
  shop.setSwitches({ redesign: false });
  await until("the recovery is announced", () => accepted().some(({ json }) => json.type === "alert.resolved"));

  // The search for a fix may end before the shop recovers, or after.
  const withoutFix = (events) => events.map(({ type }) => type).filter((type) => !type.endsWith("fix-found"));
  expect(withoutFix(accepted().map(({ json }) => json))).toEqual(["alert.fired", "alert.resolved"]);
  expect((await api.alerts.list.query({ domain: shop.domain, state: "all" })).total).toBe(1);
  expect(withoutFix((await api.alerts.get.query({ id })).timeline)).toEqual(["recovered", "acknowledged", "fired"]);
});
