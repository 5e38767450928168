// node admit.mjs SITEMAP: puts what the sitemap lists into an in-memory queue, and prints the queue's length.
import { Configuration, LogLevel, log, RequestQueue } from "@crawlee/cheerio";
import { Sitemap } from "@crawlee/utils";

log.setLevel(LogLevel.ERROR);
Configuration.getGlobalConfig().set("persistStorage", false);

const queue = await RequestQueue.open();
const { urls } = await Sitemap.load(process.argv[2]);
// By default it sleeps a second between batches.
await queue.addRequestsBatched(urls, { waitBetweenBatchesMillis: 0, waitForAllRequestsToBeAdded: true });
console.log((await queue.getInfo()).totalRequestCount);
