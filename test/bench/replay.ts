import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { openStore } from "@crawldeck/cli/open-store";
import { readSettings } from "@crawldeck/cli/settings";
import { diffHtml } from "@crawldeck/core/diff/diff-html";
import { createInstallation } from "../support/installation";
import { createTestPool, localServices } from "../support/local-services";
import { measureRedesign, PRICE_LEFT_THE_PAGE, REDESIGNS } from "../support/redesigns";
import { shopHistory, warcOf } from "../support/shop-history";

const PAGES = 10_000;
const seconds = (since) => `${((performance.now() - since) / 1000).toFixed(2)} s`;
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const megabytesOf = (pid) => Math.round(Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024);

async function timed(what, work) {
  const since = performance.now();
  const result = await work();
  row(what, seconds(since));
  return result;
}

async function redesigns(local) {
  console.log("| Redesign | True prices recovered | Healthy changed | First suggestion |\n| --- | --- | --- | --- |");
  for (const [name, redesign] of Object.entries({ ...REDESIGNS, "price left the page": PRICE_LEFT_THE_PAGE })) {
    const { recovered, redesigned, harmed, rule } = await measureRedesign(local, name, redesign, 300);
    row(name, `${recovered} of ${redesigned}`, harmed, rule ? `\`${JSON.stringify(rule)}\`` : "none");
  }
}

/** Through the API of a running `up`, as the dashboard does it. 30% of the pages have lost their price. */
async function largeDay(site, local) {
  const shop = shopHistory("partial-redesign", { products: PAGES, productsInHistory: PAGES });
  const { domain } = shop;
  const [before, day] = shop.days.slice(-2);
  await local.take(shop.visitsOn(before));
  const visits = shop.visitsOn(day);
  await timed(`Import a day of ${PAGES.toLocaleString("en")} pages`, () => local.take(visits));

  // Otherwise the worker would be judging these pages for drift during the measurements.
  await site.succeed("import", await site.file("first.warc.gz", warcOf(visits.slice(0, 1))));

  const { api, pid } = await site.start(["up"]);
  await timed("Explain that day", () => api.explain.day.query({ domain, day }));
  const { suggestions } = await timed("Suggest a fix", () => api.rules.suggest.query({ domain, day, field: "price" }));
  const text = JSON.stringify(suggestions[0].rules);
  await timed("Test it in the editor", () => api.rules.test.query({ domain, day, field: "price", text }));
  await api.rules.publish.mutate({ domain, text });

  let since = performance.now();
  const { id } = await api.replays.start.mutate({ domain, scope: { from: day, to: day } });
  const memory = [];
  let replay = await api.replays.get.query({ id });
  for (let hasResults = false; replay.state !== "done"; replay = await api.replays.get.query({ id })) {
    if (!hasResults && replay.pages > 0) row("Replay: first results", seconds(since));
    hasResults = replay.pages > 0;
    if (replay.pages >= ((memory.length + 1) * PAGES) / 5) memory.push(megabytesOf(pid));
    await sleep(100);
  }
  row(`Replay: all ${replay.pages.toLocaleString("en")} pages`, seconds(since));
  row("Replay: memory of `up` after each fifth", `${[...memory, megabytesOf(pid)].slice(0, 5).join(", ")} MB`);

  since = performance.now();
  await api.backfills.start.mutate({ replayId: id });
  while ((await api.replays.get.query({ id })).backfill.state !== "written") await sleep(100);
  row(`Backfill ${replay.differing.toLocaleString("en")} observations`, seconds(since));
}

async function largeDiffs() {
  const page = (name, price) =>
    `${Array.from({ length: 36_000 }, (_, n) => `<li class="${name}"><a href="/p/${n}">Item ${n}</a></li>`).join("")}<b>${price}</b>`;
  const [before, touched, redone] = [page("card", 19), page("card", 24), page("tile", 24)];
  const size = `${(before.length / 1e6).toFixed(1)} MB`;
  await timed(`Diff ${size}, one change`, () => diffHtml(before, touched));
  await timed(`Diff ${size}, every third line changed`, () => diffHtml(before, redone));
}

export async function run() {
  const site = await createInstallation(undefined, { embedded: true });
  const store = await openStore({ ...readSettings(site), databaseUrl: undefined });
  const pool = createTestPool(2);
  try {
    const local = await localServices({ db: store.db, dataDir: site.dataDir }, pool);
    await redesigns(local);
    console.log("\n| Step | Result |\n| --- | --- |");
    await largeDay(site, local);
    await largeDiffs();
  } finally {
    await Promise.all([pool.close(), store.close()]);
    await site.close();
  }
}
