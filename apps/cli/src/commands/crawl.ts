import type { CanonicalUrl } from "@crawldeck/core/url/canonicalize";
import { parseStartUrl } from "@crawldeck/core/url/parse-start-url";
import { domainSettingsSchema } from "@crawldeck/model/domain-settings";
import { type Command, Option } from "commander";
import * as z from "zod";
import type { CrawlFlags } from "../crawl/run-crawl";
import { asUsage, defineCommand, numberBy } from "../define-command";

const { rate, concurrency, queueCap, maxDepth } = domainSettingsSchema.shape;

export function addCrawlCommand(program: Command): void {
  defineCommand(
    program,
    "crawl",
    "crawl shops until nothing is left to fetch, and print their products; run it again to resume",
    "crawl https://shop.example/sitemap.xml --out products.jsonl",
    "crawl shop.example --rate 1 --max-pages 100",
  )
    .argument("<urls...>", "start pages or sitemaps", (text, urls: CanonicalUrl[] = []) => [
      ...urls,
      asUsage(parseStartUrl)(text),
    ])
    .option("--out <file>", "write here and not to standard output: JSON lines, or Parquet for a .parquet file")
    .option("--rate <n>", "requests a second for each domain (default: its last, at first 2)", numberBy(rate))
    .option(
      "--concurrency <n>",
      "requests at a time for each domain (default: its last, at first 4)",
      numberBy(concurrency),
    )
    .option(
      "--queue-cap <n>",
      "URLs that may wait for each domain (default: its last, at first 10000)",
      numberBy(queueCap),
    )
    .option(
      "--max-depth <n>",
      "steps to follow links in this run (default: the domain's setting, at first 200)",
      numberBy(maxDepth),
    )
    .option(
      "--max-pages <n>",
      "stop this run after this many pages of each domain, with the queue kept",
      numberBy(z.int().min(1).max(2e9)),
    )
    .option("--render", "run the pages' scripts in Chromium where they need it (default: as the domain last did)")
    .option("--no-render", "read the pages as they are sent")
    .addOption(
      new Option(
        "--feed",
        "take the products from a catalogue feed: each URL is one, or a Shopify or WooCommerce home page (default: as the domain last did)",
      ).conflicts("render"),
    )
    .option("--no-feed", "fetch the product pages again")
    .option("--allow-private", "allow loopback and private addresses")
    .option(
      "--give-up-after <seconds>",
      "stop waiting for a domain with no success for this long",
      numberBy(z.number().positive()),
      120,
    )
    .action(async (urls: CanonicalUrl[], flags: CrawlFlags) =>
      (await import("../crawl/run-crawl")).runCrawl(urls, flags),
    );
}
