import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { Bucket } from "./bucket";

const KEYS = { accessKeyId: "crawler", secretAccessKey: "secret" };
const ROLE = { AccessKeyId: "role-key", SecretAccessKey: "s", Token: "role-token", Expiration: "2999-01-01T00:00:00Z" };

beforeEach(() => {
  for (const name of Object.keys(process.env)) if (name.startsWith("AWS_")) vi.stubEnv(name, undefined);
  for (const name of ["AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE"]) vi.stubEnv(name, "/dev/null");
  vi.stubEnv("AWS_EC2_METADATA_DISABLED", "true");
});
afterEach(() => void vi.unstubAllEnvs());

/** A store that wants Content-MD5 and knows no newer checksum. It also plays an instance's metadata service. */
async function startStore(credentials, keyErrors = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { url, headers } = request;
    const body = await text(request);
    if (url.startsWith("/latest/")) return response.end(url.endsWith("/crawler") ? JSON.stringify(ROLE) : "crawler");
    requests.push(headers);
    const isUnderstood =
      headers["content-md5"] === createHash("md5").update(body).digest("base64") &&
      !Object.keys(headers).some((name) => name.includes("checksum"));
    if (!isUnderstood) return response.writeHead(400).end("<Error><Code>InvalidRequest</Code></Error>");
    const errors = Object.entries(keyErrors).map(
      ([key, code]) => `<Error><Key>${key}</Key><Code>${code}</Code></Error>`,
    );
    response.end(`<DeleteResult>${errors.join("")}</DeleteResult>`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const endpoint = `http://127.0.0.1:${server.address().port}`;
  const bucket = new Bucket({ bucket: "captures", prefix: "", endpoint, region: "us-east-1", credentials });
  return { bucket, endpoint, requests };
}

test("writes and deletions carry Content-MD5 and no newer checksum", async () => {
  const { bucket, requests } = await startStore(KEYS);
  await bucket.delete(["é&1", "2"]);
  await bucket.put("1", Buffer.from("page"));
  expect(requests.map(({ authorization }) => authorization.includes("content-md5"))).toEqual([true, true]);
});

test("a deletion fails for the objects that stay, and not for those that were gone", async () => {
  await (await startStore(KEYS, { a: "NoSuchKey" })).bucket.delete(["a"]);
  const { bucket } = await startStore(KEYS, { a: "NoSuchKey", b: "ObjectLocked", c: "AccessDenied" });
  await expect(bucket.delete(["a", "b", "c", "d"])).rejects.toThrow(
    /2 of 4 objects were not deleted, such as b: ObjectLocked\.$/,
  );
});

test("without keys it takes the instance's role", async () => {
  const { bucket, endpoint, requests } = await startStore(undefined);
  vi.stubEnv("AWS_EC2_METADATA_SERVICE_ENDPOINT", endpoint);
  vi.stubEnv("AWS_EC2_METADATA_DISABLED", undefined);
  await bucket.delete(["a"]);
  expect(requests).toMatchObject([
    { authorization: expect.stringContaining("=role-key/"), "x-amz-security-token": "role-token" },
  ]);
});

test("without any credentials it says what to set", async () => {
  const { bucket } = await startStore(undefined);
  await expect(bucket.get("a")).rejects.toThrow(/^[^\n]+no credentials were found.+CRAWLDECK_S3_ACCESS_KEY_ID[^\n]+$/);
});
