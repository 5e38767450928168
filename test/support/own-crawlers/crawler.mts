// crawler.mts HOME [CHROMIUM]: a Crawlee crawler as users write them. Each page's `data-kind` picks one of their habits.
import { CheerioCrawler, Configuration, createCheerioRouter, Dataset, log } from "@crawlee/cheerio";
import { crawldeck } from "crawldeck/crawlee";

const [home = "", executablePath] = process.argv.slice(2);
Configuration.getGlobalConfig().set("persistStorage", false);
const deck = crawldeck({
  fields: { cost: "price", note: null },
  waitSeconds: Number(process.env.CRAWLDECK_WAIT_SECONDS ?? 60),
  spoolMb: Number(process.env.CRAWLDECK_SPOOL_MB ?? 2048),
  log,
});

const router = createCheerioRouter();
router.addDefaultHandler(async ({ $, contentType, request, pushData, enqueueLinks }) => {
  if (contentType.type !== "text/html") return;
  await enqueueLinks({ globs: ["**/list-*"], label: "LIST" });
  await enqueueLinks();
  const [title, cost, kind] = [$("h1").text(), $(".price").text() || undefined, $("h1").data("kind")];
  const bulb = { title: "Bulb", cost: "2.00", url: "/p/bulb" };
  if (kind === "fails") throw new Error("A selector found nothing");
  if (kind === "flaky" && request.retryCount === 0) throw new Error("Not this time");
  if (kind === "related") await pushData([bulb, { title, cost, url: request.loadedUrl }]);
  else if (kind === "teaser") await pushData(bulb);
  else if (kind === "item") {
    deck.supply(request, { title, cost, note: "private" });
    await Dataset.pushData({ title, cost });
  } else if (title && kind !== "nothing") await pushData({ title, cost });
});
router.addHandler("LIST", async ({ $, pushData, enqueueLinks }) => {
  for (const tile of $("li")) await pushData({ title: $(tile).find("b").text(), cost: $(tile).find("i").text() });
  await enqueueLinks({ label: "LIST" });
});

if (executablePath) {
  const { PlaywrightCrawler } = await import("@crawlee/playwright");
  const crawler = new PlaywrightCrawler({
    launchContext: { launchOptions: { executablePath, args: ["--disable-background-networking"] } },
    browserPoolOptions: { useFingerprints: false },
    requestHandler: deck.watch(async ({ page, pushData }) => {
      await pushData({ title: await page.title(), cost: await page.locator(".price:not(:empty)").textContent() });
    }),
  });
  await crawler.run([home]);
} else {
  const crawler = new CheerioCrawler({
    requestHandler: deck.watch(router),
    minConcurrency: 8,
    navigationTimeoutSecs: 120,
  });
  await crawler.run([home]);
}
await deck.close();
