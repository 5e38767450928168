// Writes the pictures of the docs: `npx tsx test/browser/screenshots.ts [URL]`, after `npm run build`.
// Without the URL of a running demo it starts one, and lets it crawl for some minutes first.
import { mkdir } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { DEMO_SHOPS } from "@crawldeck/demo-shops/definitions";
import { addDays, dayOf } from "@crawldeck/model/day";
import { createTRPCClient, httpLink } from "@trpc/client";
import { openBrowser } from "../support/browser";
import { createInstallation } from "../support/installation";

const FOLDER = fileURLToPath(new URL("../../docs/images/", import.meta.url));
const CRAWL_MS = 6 * 60_000;

/** Returns the address of the alert that prices times ten raise. */
async function provokeHolds(api, domain) {
  await api.demo.setSwitches.mutate({ shopId: "duplicate-urls", switches: { tenfold: true } });
  await sleep(30_000);
  return `/alerts?id=${(await api.alerts.list.query({ domain })).alerts[0].id}`;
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
    // Last, since it puts a shop in trouble.
    { name: "held", path: () => provokeHolds(api, domainOf("duplicate-urls")), height: 1000 },
  ];

  await mkdir(FOLDER, { recursive: true });
  for (const { name, path, ...screen } of pictures) {
    const { page, visit, settled, close } = await openBrowser(url, null, screen);
    await visit(typeof path === "string" ? path : await path());
    // Charts are drawn once they have measured their cards.
    await page.locator(".recharts-surface").first().waitFor();
    await sleep(1000);
    await settled();
    await page.screenshot({ path: `${FOLDER}${name}.png` });
    await close();
    console.log(`docs/images/${name}.png`);
  }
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
