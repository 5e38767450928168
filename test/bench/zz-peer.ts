import { startPlainShop } from "../support/plain-shop";
import { runPeer } from "./crawlee/peer";
import { answerWithPages, samplePages } from "./large-pages";
import { metered } from "./meter/metered";

const N = Number(process.argv[2]);
const shop = await startPlainShop(undefined, { products: N, answer: answerWithPages(samplePages().bodies) });
for (const c of process.argv.slice(3)) {
  const { result, ...u } = await metered((env) => runPeer("crawl.mjs", [shop.sitemap, c], env));
  console.log(c, result.split("\n").length, u, u.cpuMs / N);
}
await shop.close();
