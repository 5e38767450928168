import { expect, test } from "vitest";
import { bucketAddressOf } from "./bucket-settings";

const addressOf = (env) => bucketAddressOf({ CRAWLDECK_ARCHIVE_URL: "s3://captures", AWS_REGION: "eu-west-1", ...env });

test("credentials are given whole, or left to the SDK together with the region", () => {
  const keys = { CRAWLDECK_S3_ACCESS_KEY_ID: "id", CRAWLDECK_S3_SECRET_ACCESS_KEY: "secret" };
  expect(addressOf({})).toEqual({ bucket: "captures", prefix: "", region: "eu-west-1" });
  expect(addressOf({ ...keys, CRAWLDECK_S3_SESSION_TOKEN: "token" })).toMatchObject({
    region: "us-east-1",
    credentials: { accessKeyId: "id", secretAccessKey: "secret", sessionToken: "token" },
  });
  for (const name of [...Object.keys(keys), "CRAWLDECK_S3_SESSION_TOKEN"])
    expect(() => addressOf({ [name]: "alone" })).toThrow("Set both");
});
