import type { BucketAddress } from "@crawldeck/archive/s3/bucket";
import { InputError } from "@crawldeck/core/model/input-error";
import * as z from "zod";

const ARCHIVE_URL = /^s3:\/\/([a-z0-9][a-z0-9.-]{1,62})((?:\/(?!\.\.?(?:\/|$))[\w.=-]+)*)\/?$/;
const key = z
  .string()
  .trim()
  .regex(/^[\x21-\x7e]+$/, "must be one word of ASCII text")
  .optional();

export const bucketVariables = {
  CRAWLDECK_ARCHIVE_URL: z.string().regex(ARCHIVE_URL, "must look like s3://bucket or s3://bucket/prefix").optional(),
  CRAWLDECK_S3_ENDPOINT: z.url({ protocol: /^https?$/, error: "must be an http:// or https:// address" }).optional(),
  CRAWLDECK_S3_REGION: z
    .string()
    .regex(/^[a-z0-9-]+$/i, "must look like eu-west-1")
    .default("us-east-1"),
  CRAWLDECK_S3_ACCESS_KEY_ID: key,
  CRAWLDECK_S3_SECRET_ACCESS_KEY: key,
};

/** Null when the archive is in the data directory. */
export function bucketAddressOf(env: z.infer<z.ZodObject<typeof bucketVariables>>): BucketAddress | null {
  const [, bucket, path = ""] = ARCHIVE_URL.exec(env.CRAWLDECK_ARCHIVE_URL ?? "") ?? [];
  const { CRAWLDECK_S3_ENDPOINT: endpoint, CRAWLDECK_S3_REGION: region } = env;
  const { CRAWLDECK_S3_ACCESS_KEY_ID: accessKeyId, CRAWLDECK_S3_SECRET_ACCESS_KEY: secretAccessKey } = env;
  if (!bucket) {
    if (!endpoint && !accessKeyId) return null;
    throw new InputError("The CRAWLDECK_S3_ settings name no bucket. Set CRAWLDECK_ARCHIVE_URL to s3://bucket/prefix.");
  }
  if (!accessKeyId || !secretAccessKey) {
    throw new InputError("CRAWLDECK_ARCHIVE_URL needs CRAWLDECK_S3_ACCESS_KEY_ID and CRAWLDECK_S3_SECRET_ACCESS_KEY.");
  }
  return { bucket, prefix: path.slice(1), endpoint, region, credentials: { accessKeyId, secretAccessKey } };
}
