import type { BucketAddress } from "@crawldeck/archive/s3/bucket";
import { InputError } from "@crawldeck/model/input-error";
import * as z from "zod";

const ARCHIVE_URL = /^s3:\/\/([a-z0-9][a-z0-9.-]{1,62})((?:\/(?!\.\.?(?:\/|$))[\w.=-]+)*)\/?$/;
const DEFAULT_REGION = "us-east-1";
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
    .optional(),
  CRAWLDECK_S3_ACCESS_KEY_ID: key,
  CRAWLDECK_S3_SECRET_ACCESS_KEY: key,
  CRAWLDECK_S3_SESSION_TOKEN: key,
  AWS_REGION: z.string().optional(),
};

/** Null when the archive is in the data directory. */
export function bucketAddressOf(env: z.infer<z.ZodObject<typeof bucketVariables>>): BucketAddress | null {
  const [, bucket, path = ""] = ARCHIVE_URL.exec(env.CRAWLDECK_ARCHIVE_URL ?? "") ?? [];
  const {
    CRAWLDECK_S3_ENDPOINT: endpoint,
    CRAWLDECK_S3_REGION: region,
    CRAWLDECK_S3_SESSION_TOKEN: sessionToken,
  } = env;
  const { CRAWLDECK_S3_ACCESS_KEY_ID: accessKeyId, CRAWLDECK_S3_SECRET_ACCESS_KEY: secretAccessKey } = env;
  if (!bucket) {
    if (!endpoint && !accessKeyId) return null;
    throw new InputError("The CRAWLDECK_S3_ settings name no bucket. Set CRAWLDECK_ARCHIVE_URL to s3://bucket/prefix.");
  }
  const place = { bucket, prefix: path.slice(1), endpoint };
  if (accessKeyId && secretAccessKey) {
    return { ...place, region: region ?? DEFAULT_REGION, credentials: { accessKeyId, secretAccessKey, sessionToken } };
  }
  if (accessKeyId || secretAccessKey || sessionToken) {
    throw new InputError(
      "Set both CRAWLDECK_S3_ACCESS_KEY_ID and CRAWLDECK_S3_SECRET_ACCESS_KEY, or no CRAWLDECK_S3_ credentials to use this machine's AWS role or profile.",
    );
  }
  return { ...place, region: region ?? env.AWS_REGION ?? DEFAULT_REGION };
}
