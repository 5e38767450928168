// node crawl.mjs SITEMAP CONCURRENCY: fetches what the sitemap lists, and prints a JSON line for each page.
import { CheerioCrawler, Configuration, LogLevel, log, RequestList } from "@crawlee/cheerio";
import { Sitemap } from "@crawlee/utils";

const [sitemap, concurrency] = [process.argv[2], Number(process.argv[3])];
log.setLevel(LogLevel.ERROR);
Configuration.getGlobalConfig().set("persistStorage", false);

const crawler = new CheerioCrawler({
  // A list is Crawlee's cheapest source of requests, and sessions would only cost it time here.
  requestList: await RequestList.open(null, (await Sitemap.load(sitemap)).urls),
  useSessionPool: false,
  persistCookiesPerSession: false,
  minConcurrency: concurrency,
  maxConcurrency: concurrency,
  requestHandler({ $, request }) {
    console.log(
      JSON.stringify({
        url: request.url,
        name: $("h1").first().text().trim(),
        price: $('meta[property="product:price:amount"], [itemprop="price"]').attr("content"),
        hasProduct: $('script[type="application/ld+json"]').text().includes('"Product"'),
      }),
    );
  },
});
await crawler.run();
