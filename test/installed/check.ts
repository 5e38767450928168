// Installs the package outside the checkout and uses it. The argument is what to install, such as a git URL;
// without one it is the checkout's tarball. It needs the npm registry, so `npm test` does not run it.
import assert from "node:assert/strict";
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { findChromium } from "../support/find-chromium";
import { startPlainShop } from "../support/plain-shop";
import { inherited, jsonLines } from "../support/run-cli";
import { priceOf, startScriptedShop } from "../support/scripted-shop";

const PRODUCTS = 20;
const root = fileURLToPath(new URL("../..", import.meta.url));
const dir = mkdtempSync(join(tmpdir(), "crawldeck-installed-"));
const bin = join(dir, "node_modules", ".bin", "crawldeck");
const options = { cwd: dir, env: { ...inherited, CRAWLDECK_DATA_DIR: join(dir, "data") } };

const npm = (cwd, ...args) =>
  execFileSync("npm", args, { cwd, env: inherited, stdio: ["ignore", "ignore", "inherit"] });
const crawldeck = (...args) => promisify(execFile)(bin, args, options).then(({ stdout }) => stdout);

function tarball() {
  npm(root, "pack", "--loglevel=warn", "--pack-destination", dir);
  return join(dir, readdirSync(dir)[0]);
}

async function checkCrawl(shop) {
  const products = jsonLines(await crawldeck("crawl", shop.sitemap, "--allow-private", "--rate", "100"));
  assert.equal(products.filter(({ product }) => product.price !== null).length, PRODUCTS);
  const events = jsonLines(await crawldeck("events", `${shop.url}/p/1`));
  assert.equal(events.find(({ type }) => type === "parsed").where, "pool");
}

async function checkRendering() {
  const scripted = await startScriptedShop(undefined, { products: 1 });
  const crawl = crawldeck("crawl", scripted.sitemap, "--render", "--allow-private", "--rate", "100");
  assert.equal(jsonLines(await crawl.finally(scripted.close))[0].product.price, priceOf(0));
}

const USE_OF_LIBRARY = `
import { canonicalize, extract, type Product } from "crawldeck";
import { crawldeck } from "crawldeck/crawlee";
crawldeck satisfies (options: { url: string }) => { close(): Promise<{ sent: number }> };
const body = '<h1>Lamp</h1><p class="price">€90.00</p><button>Add to cart</button>';
const product: Product | null = extract({ url: "https://shop.example/p/1", body }).product;
// @ts-expect-error A price is a string.
const wrong: number | undefined = product?.price;
console.log(wrong, canonicalize("https://Shop.example/p/1?utm_source=a"));`;

function checkLibrary() {
  assert.ok(existsSync(join(dir, "node_modules", "crawldeck", "integrations", "scrapy", "crawldeck_scrapy.py")));
  writeFileSync(join(dir, "use.mts"), USE_OF_LIBRARY);
  const tsc = join(root, "node_modules", ".bin", "tsc");
  execFileSync(tsc, ["--strict", "--module", "nodenext", "use.mts"], { ...options, stdio: "inherit" });
  assert.equal(String(execFileSync(process.execPath, ["use.mjs"], options)), "90.00 https://shop.example/p/1\n");
}

async function checkDashboard() {
  const up = spawn(bin, ["up", "--port", "0"], { ...options, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(up, "exit");
  try {
    const [line] = await Promise.race([once(createInterface(up.stdout), "line"), ended]);
    assert.match(String(line), /ready at http/);
    const url = /http:\S+/.exec(line)[0];
    const page = await (await fetch(`${url}/queues`)).text();
    const assets = [...page.matchAll(/"(\/_next\/static\/[^"\\]+)"/g)].map(([, path]) => path);
    assert.ok(assets.length > 0, "The dashboard's page names no scripts.");
    for (const path of ["/", "/readyz", ...assets]) assert.equal((await fetch(url + path)).status, 200, path);
  } finally {
    up.kill();
    await ended;
  }
  assert.equal(up.exitCode, 0);
}

const shop = await startPlainShop(undefined, { products: PRODUCTS });
try {
  npm(dir, "install", "--prefix", dir, "--prefer-offline", "--no-audit", "--no-fund", process.argv[2] ?? tarball());
  checkLibrary();
  await checkCrawl(shop);
  if (findChromium()) await checkRendering();
  else console.log("Rendering is not tried, since there is no Chromium.");
  await checkDashboard();
  console.log("Installed outside the checkout, crawldeck crawls, parses in its pool and serves the dashboard.");
} finally {
  await shop.close();
  rmSync(dir, { recursive: true, force: true, maxRetries: 10 });
}
