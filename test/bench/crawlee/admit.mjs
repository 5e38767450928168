// node admit.mjs SITEMAP: puts what the sitemap lists into an in-memory queue, and prints the queue's length.
import { Configuration, LogLevel, log, RequestQueue } from "@crawlee/cheerio";
import { Sitemap } from "@crawlee/utils";

const SLICE = 50_000;

log.setLevel(LogLevel.ERROR);
Configuration.getGlobalConfig().set("persistStorage", false);

const queue = await RequestQueue.open();
const { urls } = await Sitemap.load(process.argv[2]);
// By default it sleeps a second between batches. All URLs in one call would overflow its stack.
const options = { waitBetweenBatchesMillis: 0, waitForAllRequestsToBeAdded: true };
for (let at = 0; at < urls.length; at += SLICE) await queue.addRequestsBatched(urls.slice(at, at + SLICE), options);
console.log((await queue.getInfo()).totalRequestCount);
