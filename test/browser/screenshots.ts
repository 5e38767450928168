// Writes the pictures of the docs: `npx tsx test/browser/screenshots.ts [URL]`, after `npm run build`.
// Without the URL of a running demo it starts one, and lets it crawl for some minutes first. It repairs the demo's alert.
import { mkdir, readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { DEMO_SHOPS } from "@crawldeck/demo-shops/definitions";
import { addDays, dayOf } from "@crawldeck/model/day";
import { createTRPCClient, httpLink } from "@trpc/client";
import sharp from "sharp";
import { openBrowser } from "../support/browser";
import { createInstallation } from "../support/installation";
import { until } from "../support/until";

const FOLDER = fileURLToPath(new URL("../../docs/images/", import.meta.url));
const CRAWL_MS = 6 * 60_000;

const BACKGROUND = "#f7f7f9";
const MARGIN = 32;
const FONT = await readFile(
  new URL(
    "../../apps/web/node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2",
    import.meta.url,
  ),
  "base64",
);
const POSTER_STYLE = `
  @font-face { font-family: Inter; font-weight: 100 900; src: url(data:font/woff2;base64,${FONT}) }
  body { width: 844px; margin: 0; padding: 4px 28px 24px; background: ${BACKGROUND}; color: #1b1c24; font: 600 17px Inter, sans-serif }
  p { display: flex; align-items: center; gap: 10px; margin: 16px 0 8px }
  b { width: 26px; border-radius: 50%; background: #4f50d8; color: white; font-size: 15px; line-height: 26px; text-align: center }
  img { display: block; width: 100% }`;

async function save(name, png, margin = 0) {
  await sharp(png)
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background: BACKGROUND })
    .png({ palette: true, dither: 0, effort: 10 })
    .toFile(`${FOLDER}${name}.png`);
  console.log(`docs/images/${name}.png`);
}

/** The screen from the top of `first` to the bottom of `last`, as wide as `last`. */
async function crop({ page, settled }, first, last) {
  await last.waitFor();
  await settled();
  await page.mouse.move(0, 0);
  // Charts are drawn once they have measured their cards.
  await sleep(1000);
  const [top, { x, y, width, height }] = [await first.boundingBox(), await last.boundingBox()];
  return page.screenshot({ clip: { x, y: top.y, width, height: y + height - top.y } });
}

/** Follows the tutorial from the alert to its repair, and sets three of its steps into the README's picture. */
async function photographRepair(url, domain) {
  const browser = await openBrowser(url, null, { width: 1100, height: 1400, scale: 2 });
  const { page } = browser;
  const card = (text) => page.locator("section", { hasText: text }).last();
  const notice = (text) => page.getByRole("status").filter({ hasText: text });
  const [title, proof, change] = [page.locator("h1"), card("The fix and its proof"), card("What did the shop change?")];

  await browser.visit(`/alerts?domain=${domain}`);
  await page.getByRole("link", { name: /^Fix found/ }).click();
  await save("alert", await crop(browser, title, proof), MARGIN);
  const alert = await crop(browser, title, card("See what changed"));
  const fix = await crop(browser, notice("Fix found"), proof);

  await page.getByRole("link", { name: "See what changed" }).click();
  const diff = await crop(browser, change, change);
  const firstLines = { left: 0, top: 0, width: 1688, height: 1300 };
  await save(
    "change",
    await sharp(await crop(browser, change, card("lines removed")))
      .extract(firstLines)
      .toBuffer(),
    MARGIN,
  );

  await page.getByRole("link", { name: "Back to the alert" }).click();
  await page.getByRole("button", { name: "Repair", exact: true }).click();
  await page.getByRole("button", { name: "Accept as normal" }).waitFor({ state: "detached", timeout: 300_000 });
  await save("repaired", await crop(browser, title, notice("Repaired:")), MARGIN);

  const steps = [
    ["An alert says that prices went missing", alert],
    ["The archive shows where the shop moved them", diff],
    ["One click repairs the data, with a fix that is already proven", fix],
  ].map(
    ([text, png], at) => `<p><b>${at + 1}</b>${text}</p><img src="data:image/png;base64,${png.toString("base64")}">`,
  );
  const poster = await page.context().newPage();
  await poster.setContent(`<!doctype html><style>${POSTER_STYLE}</style>${steps.join("")}`);
  await save("repair", await poster.locator("body").screenshot());
  await browser.close();
}

/** Returns the address of the alert that prices times ten raise. */
async function provokeHolds(api, domain) {
  await api.demo.setSwitches.mutate({ shopId: "duplicate-urls", switches: { tenfold: true } });
  const newest = async () => (await api.alerts.list.query({ domain })).alerts[0];
  await until("the prices are held", newest, 120_000);
  return `/alerts?id=${(await newest()).id}`;
}

async function photograph(url) {
  const api = createTRPCClient({ links: [httpLink({ url: `${url}/trpc` })] });
  const { shops } = await api.demo.status.query();
  const domainOf = (id) => shops.find((shop) => shop.id === id).domain;
  const { incident } = DEMO_SHOPS.find(({ id }) => id === "brand-redesign");
  const brand = {
    domain: domainOf("brand-redesign"),
    brand: incident.scope.brand,
    day: addDays(dayOf(Date.now()), -incident.daysAgo),
  };
  const pictures = [
    { name: "overview", path: "/", height: 1100 },
    { name: "domain", path: `/domains?domain=${domainOf("outages")}`, height: 1080, colorScheme: "dark" },
    { name: "brand", path: `/products?${new URLSearchParams(brand)}` },
    { name: "phone", path: "/", width: 390, height: 844, colorScheme: "dark" },
    // After the overviews, since it puts a shop in trouble.
    { name: "held", path: () => provokeHolds(api, domainOf("duplicate-urls")), height: 1000, shows: "text=Release" },
  ];

  await mkdir(FOLDER, { recursive: true });
  for (const { name, path, shows = ".recharts-surface", ...screen } of pictures) {
    const { page, visit, settled, close } = await openBrowser(url, null, screen);
    await visit(typeof path === "string" ? path : await path());
    // Charts are drawn once they have measured their cards.
    await page.locator(shows).first().waitFor();
    await sleep(1000);
    await settled();
    await save(name, await page.screenshot());
    await close();
  }
  await photographRepair(url, domainOf("partial-redesign"));
}

if (process.argv[2]) {
  await photograph(new URL(process.argv[2]).origin);
} else {
  const site = await createInstallation(null, { embedded: true });
  try {
    const { url } = await site.start(["up", "--demo"]);
    await sleep(CRAWL_MS);
    await photograph(url);
  } finally {
    await site.close();
  }
}
