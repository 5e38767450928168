import { createHash } from "node:crypto";
import { setUpCrawl } from "../support/crawling";

/** A shop fails 20% of its requests. Which ones is a hash of the path and its attempt, so runs can be repeated. */
export async function flakyTrial(onFinished, { products }) {
  const { shop, crawl } = await setUpCrawl(onFinished, { products });
  const attempts = new Map();
  shop.answer = (path) => {
    attempts.set(path, (attempts.get(path) ?? 0) + 1);
    const chance =
      createHash("sha256")
        .update(`${path} ${attempts.get(path)}`)
        .digest()
        .readUInt32BE() /
      2 ** 32;
    return chance < 0.2 ? { status: 500, body: "Try again" } : undefined;
  };
  const observations = await crawl(shop.sitemap, "--give-up-after", "600");
  const failed = shop.requests.filter((request) => request.status === 500).length;
  return { fetchedShare: observations.length / products, failedShare: failed / shop.requests.length };
}
