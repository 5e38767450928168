import { createHash, randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, beforeEach, expect, test } from "vitest";
import { MAX_BODY_BYTES } from "./capture";
import { sha256Of } from "./digest";
import { DamagedCaptureError } from "./errors";
import { decodeEntry } from "./format/entry";
import { compress } from "./format/zstd";
import { openArchive } from "./open-archive";

const SHOP = "shop.example:8080";
const DAY = "2026-03-14";
let scratch, dir, archive;

beforeEach(async () => {
  scratch = fs.mkdtempSync(join(tmpdir(), "archive-"));
  dir = join(scratch, "archive");
  archive = await openArchive(dir);
});
afterEach(() => fs.rmSync(scratch, { recursive: true }));

function page(n, { design = "old", day = DAY, ...rest } = {}) {
  const template = createHash("shake256", { outputLength: 6000 }).update(design).digest("base64");
  return {
    url: `https://shop.example/p/${n}`,
    fetchedAt: new Date(`${day}T09:30:00.123Z`),
    status: 200,
    headers: { "content-type": "text/html" },
    body: Buffer.from(`<html><h1>Lamp ${n}</h1>${template}</html>`),
    ...rest,
  };
}
const pages = (count, options) => Array.from({ length: count }, (_, n) => page(n, options));
const store = (captures, into = archive) =>
  Promise.all(captures.map(async (capture) => ({ at: await into.append(SHOP, capture), sha: sha256Of(capture.body) })));
const sync = (stored) =>
  archive.sync(
    SHOP,
    stored.map(({ at }) => at),
  );

async function unreadable(stored) {
  const fresh = await openArchive(dir);
  const results = await Promise.allSettled(stored.map(({ at, sha }) => fresh.read(at, sha)));
  return results.flatMap((result, n) => (result.status === "rejected" ? [n] : []));
}

function flipByte(segment, offset) {
  const bytes = fs.readFileSync(join(dir, segment));
  bytes[offset] ^= 0xff;
  fs.writeFileSync(join(dir, segment), bytes);
}

test("a sync does not wait for a later page's compression, and closing does", async () => {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const run = (_, input) => released.then(async () => ({ value: await compress(input) }));
  archive = await openArchive(dir, { run });
  const first = await store([page(0)]);
  const later = store([page(1, { body: randomBytes(100_000) })]);

  await sync(first);
  expect(await Promise.race([archive.close(), later, sleep(20, "waiting")])).toBe("waiting");
  release();
  expect(await unreadable([...first, ...(await later)])).toEqual([]);
});

test("captures stay whole through a redesign when their threads answer out of order, or fail", async () => {
  let calls = 0;
  const run = async (_, input) => {
    const call = ++calls;
    await sleep(call % 7);
    if (call % 5 === 0) throw new Error("The thread died.");
    return { value: await compress(input) };
  };
  const threaded = await openArchive(dir, { run });
  const large = (design) =>
    pages(12, { design }).map(({ body, ...rest }) => ({ ...rest, body: Buffer.concat(Array(9).fill(body)) }));
  const stored = await store(large("old"), threaded);
  stored.push(...(await store([...large("old"), ...large("new"), ...large("newer")], threaded)));
  await threaded.close();
  expect(calls).toBeGreaterThanOrEqual(stored.length);
  expect(await unreadable(stored)).toEqual([]);
});

test("a capture comes back before any sync, without cookies and with headers true of its body", async () => {
  const headers = { "set-cookie": "id=1", "content-encoding": "br", "content-length": "3", etag: "é\r\nx: 1" };
  const capture = page(1, { headers });
  const [{ at, sha }] = await store([capture]);

  expect(await archive.read(at, sha)).toEqual({
    ...capture,
    headers: { "x-archive-orig-content-encoding": "br", "content-length": `${capture.body.length}`, etag: "é x: 1" },
  });
  await expect(archive.read(at, "0".repeat(64))).rejects.toThrow(/SHA-256/);
  await expect(archive.read({ ...at, segment: "../_format" }, sha)).rejects.toThrow(/not a place in the archive/);
});

test("two writers share a directory without sharing a segment", async () => {
  const other = await openArchive(dir);
  const stored = (await Promise.all([store(pages(40)), store(pages(40, { design: "new" }), other)])).flat();
  await Promise.all([sync(stored), sync(stored), other.close()]);

  expect(new Set(stored.map(({ at }) => at.segment)).size).toBe(2);
  expect(await unreadable(stored)).toEqual([]);
  await expect(other.append(SHOP, page(1))).rejects.toThrow(/closed/);
});

test("the reference is a real page, and is chosen anew after a redesign", async () => {
  await store([
    page(0, { body: Buffer.from("Disallow: /cart\n".repeat(500)) }),
    page(0, { status: 500, design: "error" }),
    page(0, { body: Buffer.alloc(0) }),
  ]);
  const before = await store(pages(20));
  const after = await store(pages(60, { design: "new" }));

  expect(before[1].at.length).toBeLessThan(before[0].at.length / 20);
  expect(after[0].at.length).toBeGreaterThan(6000);
  expect(after[59].at.length).toBeLessThan(300);
  expect(await unreadable([...before, ...after])).toEqual([]);
});

test("a reference that does not help is dropped, and another is chosen once pages are alike", async () => {
  const unlike = [];
  for (let n = 0; n < 6; n++) unlike.push(...(await store([page(n, { design: `design ${n}` })])));
  const alike = await store(pages(16));
  const segment = fs.readFileSync(join(dir, unlike[0].at.segment));
  const hasReference = ({ at }) => decodeEntry(segment.subarray(at.offset)).reference !== null;

  expect(unlike.map(hasReference)).toEqual([false, true, true, false, false, false]);
  expect(alike[15].at.length).toBeLessThan(300);
  expect(await unreadable([...unlike, ...alike])).toEqual([]);
});

test("damage costs only the captures that it touches, even when one is the reference", async () => {
  const stored = await store(pages(8));
  const { segment } = stored[0].at;
  flipByte(segment, 100);
  flipByte(segment, stored[3].at.offset + 13);
  fs.truncateSync(join(dir, segment), stored[7].at.offset + 30);

  expect(await unreadable(stored)).toEqual([0, 3, 7]);
  const error = await archive.read(stored[7].at, stored[7].sha).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(DamagedCaptureError);
  expect(error.message).toContain(`byte ${stored[7].at.offset} of ${segment} cannot be read: the segment ends`);

  const scanned = [];
  for await (const item of (await openArchive(dir)).scanDay(SHOP, DAY))
    scanned.push([item.location.offset, item.sha256]);
  expect(scanned).toEqual(stored.map(({ at, sha }, n) => [at.offset, [0, 3, 7].includes(n) ? undefined : sha]));
});

test("writes fail while the directory is moved away, and work once it is back", async () => {
  const before = await store(pages(3));
  fs.renameSync(dir, `${dir}-away`);
  await expect(archive.append(SHOP, page(4))).rejects.toThrow(/moved or removed/);
  await expect(sync(before)).rejects.toThrow(/moved or removed/);

  fs.renameSync(`${dir}-away`, dir);
  const after = await store(pages(3));
  await sync([...before, ...after]);
  expect(await unreadable([...before, ...after])).toEqual([]);
});

test("captures that vanish before their sync fail it, and later ones work", async () => {
  const lost = await store(pages(3));
  fs.rmSync(dir, { recursive: true });
  fs.mkdirSync(dir);
  const syncs = await Promise.allSettled([sync(lost), sync(lost)]);
  expect(syncs.map(({ status }) => status)).toEqual(["rejected", "rejected"]);

  const after = await store(pages(3));
  await sync(after);
  expect(fs.readFileSync(join(dir, "_format"), "utf8")).toBe("1\n");
  expect(await unreadable(after)).toEqual([]);
});

test("a failed fsync fails every capture that it covered, whoever asks and when, and no other", async () => {
  const durable = await store(pages(2));
  await sync(durable);
  const [mine, theirs] = [await store(pages(2)), await store(pages(2))];
  // A device refuses fsync. The real file then accepts it, as Linux does once it has reported a lost write.
  const path = join(dir, mine[0].at.segment);
  fs.renameSync(path, `${path}.kept`);
  fs.symlinkSync("/dev/null", path);
  await expect(sync(mine)).rejects.toThrow(/EINVAL/);
  fs.renameSync(`${path}.kept`, path);

  const later = await store(pages(2));
  await expect(sync(theirs)).rejects.toThrow(/EINVAL/);
  await sync([...durable, ...later]);
  expect(later[0].at.segment).not.toBe(mine[0].at.segment);
});

test.skipIf(!fs.existsSync("/dev/full"))("a full disk is named, and the segment goes on afterwards", async () => {
  const before = await store(pages(2));
  const path = join(dir, before[0].at.segment);
  fs.renameSync(path, `${path}.kept`);
  fs.symlinkSync("/dev/full", path);
  await expect(archive.append(SHOP, page(2))).rejects.toThrow(/the disk is full/);

  fs.renameSync(`${path}.kept`, path);
  expect(await unreadable([...before, ...(await store(pages(2)))])).toEqual([]);
});

test("removing a day takes its reference pages and spares other days, and can be repeated", async () => {
  const old = await store(pages(3));
  const kept = await store(pages(3, { day: "2026-03-15" }));
  for (const _ of [1, 2]) await archive.removeDay(SHOP, DAY);
  await sync(kept);
  await expect(sync(old)).rejects.toThrow(/removed while/);

  expect(fs.existsSync(join(dir, dirname(old[0].at.segment)))).toBe(false);
  expect(await unreadable(kept)).toEqual([]);
  const bytes = kept.reduce((sum, { at }) => sum + at.length, kept[0].at.length);
  expect(await archive.listDays()).toEqual([{ domain: SHOP, day: "2026-03-15", bytes }]);
  expect(await unreadable(await store(pages(3)))).toEqual([]);

  for (const _ of [1, 2]) await archive.removeDomain(SHOP);
  expect(fs.readdirSync(dir)).toEqual(["_format"]);
  await expect(archive.removeDay(SHOP, "..")).rejects.toThrow(/not a day/);
});

test("any domain name stays inside the archive and is listed as it was given", async () => {
  const domains = ["..", "../up", "[::1]:80", "_format", "Shop", "shop", "магазин.рф", "a~b", "long.".repeat(60)];
  for (const domain of domains) {
    await archive.read(await archive.append(domain, page(1)), sha256Of(page(1).body));
  }

  expect((await archive.listDays()).map(({ domain }) => domain).sort()).toEqual(domains.sort());
  expect(fs.readdirSync(scratch)).toEqual(["archive"]);
});

test("a body of 100 MB comes back, and one over the limit is refused", async () => {
  const body = Buffer.alloc(100e6, randomBytes(1000));
  const [, { at, sha }] = await store([page(0), page(1, { body })]);

  expect(body.equals((await archive.read(at, sha)).body)).toBe(true);
  await expect(archive.append(SHOP, page(2, { body: Buffer.alloc(MAX_BODY_BYTES + 1) }))).rejects.toThrow(/128 MiB/);
});

test("a newer format is refused", async () => {
  fs.writeFileSync(join(dir, "_format"), "2\n");
  await expect(openArchive(dir)).rejects.toThrow(/has format 2.*Upgrade Crawldeck/);
});
