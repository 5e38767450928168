import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { warcMember } from "@crawldeck/archive/warc/write-warc";
import { afterAll, describe, test } from "vitest";
import { listingPage, productPage } from "../support/plain-shop";
import { jsonLines, spawnCli } from "../support/run-cli";

const folder = await mkdtemp(join(tmpdir(), "crawldeck-extract-"));
afterAll(() => rm(folder, { recursive: true }));
const file = (name, content) => writeFile(join(folder, name), content).then(() => join(folder, name));
// A data directory that cannot exist shows that no database is needed.
const run = (...args) => spawnCli(args, { CRAWLDECK_DATA_DIR: "/dev/null/none", CRAWLDECK_PARSE_THREADS: "1" }).done;

describe.concurrent("crawldeck extract", () => {
  test("prints a line for each HTML file, names those it cannot read, and goes on", async ({ expect }) => {
    const files = [
      await file("a.html", productPage(1)),
      join(folder, "absent.html"),
      await file("b.html.gz", gzipSync(productPage(2))),
    ];
    const rules = await file("rules.yaml", "fields:\n  brand: { css: h1, pattern: '^(\\w+)' }");
    const url = "https://Shop.example/p/1?utm_source=mail";
    const { status, stdout, stderr } = await run("extract", ...files, "--url", url, "--rules", rules);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^crawldeck: Cannot read .*absent\.html.*\n$/)]);
    const [first, second] = jsonLines(stdout);
    expect(first).toMatchObject({
      url,
      domain: "shop.example",
      product: { price: "11.50", brand: "Lamp" },
      sources: { brand: { strategy: "rules" } },
    });
    expect(first).not.toHaveProperty("observedAt");
    expect(second.product.price).toBe("12.50");
  });

  test("prints a line for each HTML response of a WARC file, with its date", async ({ expect }) => {
    const fetchedAt = new Date("2026-03-14T09:30:00Z");
    const member = (path, status, type, body) =>
      warcMember({
        url: `https://shop.example${path}`,
        fetchedAt,
        status,
        headers: { "content-type": type },
        body: Buffer.from(body),
      });
    const members = [
      member("/p/1", 200, "text/html", productPage(1)),
      member("/logo.png", 200, "image/png", "PNG"),
      member("/", 200, "text/html", listingPage(["/p/1"])),
      member("/p/2", 404, "text/html", productPage(2)),
    ];
    const { status, stdout } = await run("extract", await file("pages.warc.gz", Buffer.concat(members)));
    expect(status).toBe(0);
    expect(jsonLines(stdout)).toMatchObject([
      { observedAt: fetchedAt.toISOString(), product: { sku: "L-1" } },
      { product: null },
      { product: null },
    ]);
  });

  test("wrong usage exits 2, and help gives an example", async ({ expect }) => {
    expect(await run("extract")).toMatchObject({ status: 2, stdout: "" });
    expect(await run("extract", "--help")).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/--data-dir[^$]*Example:/),
    });
  });
});
