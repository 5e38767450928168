import { createHash } from "node:crypto";
import {
  DeleteObjectsCommand,
  GetObjectCommand,
  PutObjectCommand,
  paginateListObjectsV2,
  S3Client,
  S3ServiceException,
} from "@aws-sdk/client-s3";
import { messageOf } from "@crawldeck/model/input-error";
import { ArchiveOutageError } from "../errors";
import type { Span } from "../format/entry";

export interface BucketAddress {
  bucket: string;
  /** With no slash at either end. It may be empty. */
  prefix: string;
  /** Absent for Amazon's own service. */
  endpoint?: string;
  region: string;
  /** Absent to let the SDK find them: in its variables and files, or as the role of a pod, task or instance. */
  credentials?: { accessKeyId: string; secretAccessKey: string; sessionToken?: string };
}

interface Listing {
  files: { name: string; bytes: number }[];
  folders: string[];
}

const CAUSES: Record<string, string> = {
  NoSuchBucket: "there is no such bucket. Create it, or correct its name",
  InvalidAccessKeyId: "the access key is not known there. Correct the credentials",
  SignatureDoesNotMatch: "the secret key is wrong. Correct the credentials",
  ExpiredToken: "the session token has expired. Renew the credentials",
  InvalidToken: "the session token is not valid. Correct the credentials",
  CredentialsProviderError:
    "no credentials were found. Set CRAWLDECK_S3_ACCESS_KEY_ID and CRAWLDECK_S3_SECRET_ACCESS_KEY, or give this machine an AWS role or profile that works",
  AccessDenied: "access was denied. The key must be allowed to list, get, put and delete objects",
  PermanentRedirect: "the bucket is in another region. Correct the region",
  AuthorizationHeaderMalformed: "the bucket is in another region. Correct the region",
};

/** The objects below a prefix. Every failure is an `ArchiveOutageError`. */
export class Bucket {
  readonly place: string;
  private readonly client: S3Client;
  private readonly prefix: string;

  constructor(private readonly address: BucketAddress) {
    const { bucket, prefix, endpoint, region, credentials } = address;
    this.place = prefix ? `s3://${bucket}/${prefix}` : `s3://${bucket}`;
    this.prefix = prefix && `${prefix}/`;
    this.client = new S3Client({
      endpoint,
      region,
      credentials,
      defaultsMode: "standard",
      ignoreConfiguredEndpointUrls: true,
      forcePathStyle: endpoint !== undefined,
      // Many compatible stores refuse the newer checksums. The signature covers the body's SHA-256.
      requestChecksumCalculation: "WHEN_REQUIRED",
      responseChecksumValidation: "WHEN_REQUIRED",
      maxAttempts: 2,
      requestHandler: { connectionTimeout: 3000, socketTimeout: 10_000 },
    });
    // The SDK still gives a deletion a CRC32. Content-MD5 is the one checksum that every store takes, and some require.
    this.client.middlewareStack.add(
      (next) => (args) => {
        const { headers, body } = args.request as { headers: Record<string, string>; body?: string | Uint8Array };
        for (const name of Object.keys(headers)) if (/^x-amz-(sdk-)?checksum-/i.test(name)) delete headers[name];
        if (body) headers["content-md5"] = createHash("md5").update(body).digest("base64");
        return next(args);
      },
      // After the SDK's checksum, and before the signature.
      { step: "build", priority: "low" },
    );
  }

  /** Null when the object is missing. */
  async get(name: string, span?: Span): Promise<Buffer | null> {
    const Range = span && `bytes=${span.offset}-${span.offset + span.length - 1}`;
    try {
      const { Body } = await this.client.send(new GetObjectCommand({ ...this.object(name), Range }));
      return Buffer.from((await Body?.transformToByteArray()) ?? []);
    } catch (error) {
      if (error instanceof S3ServiceException && error.name === "NoSuchKey") return null;
      if (error instanceof S3ServiceException && error.name === "InvalidRange") return Buffer.alloc(0);
      throw this.outage(error);
    }
  }

  async put(name: string, Body: Buffer): Promise<void> {
    await this.client
      .send(new PutObjectCommand({ ...this.object(name), Body }))
      .catch((error) => Promise.reject(this.outage(error)));
  }

  /** Up to a thousand names at a time, relative to the folder. */
  async *list(folder: string, depth: "shallow" | "deep"): AsyncGenerator<Listing> {
    const Prefix = this.prefix + (folder && `${folder}/`);
    const query = { Bucket: this.address.bucket, Prefix, Delimiter: depth === "shallow" ? "/" : undefined };
    try {
      for await (const { Contents = [], CommonPrefixes = [] } of paginateListObjectsV2(
        { client: this.client },
        query,
      )) {
        yield {
          files: Contents.map(({ Key = "", Size = 0 }) => ({ name: Key.slice(Prefix.length), bytes: Size })),
          folders: CommonPrefixes.map((common) => common.Prefix?.slice(Prefix.length, -1) ?? ""),
        };
      }
    } catch (error) {
      throw this.outage(error);
    }
  }

  /** Takes up to a thousand names. */
  async delete(names: readonly string[]): Promise<void> {
    if (names.length === 0) return;
    const Objects = names.map((name) => ({ Key: this.prefix + name }));
    const { Errors = [] } = await this.client
      .send(new DeleteObjectsCommand({ Bucket: this.address.bucket, Delete: { Objects, Quiet: true } }))
      .catch((error) => Promise.reject(this.outage(error)));
    const kept = Errors.filter(({ Code }) => Code !== "NoSuchKey");
    if (!kept[0]) return;
    const { Key, Code = "", Message } = kept[0];
    const cause = CAUSES[Code] ?? (Message || Code);
    throw this.outage(
      new Error(`${kept.length} of ${names.length} objects were not deleted, such as ${Key}: ${cause}`),
    );
  }

  private object(name: string) {
    return { Bucket: this.address.bucket, Key: this.prefix + name };
  }

  private outage(error: unknown): ArchiveOutageError {
    const { endpoint } = this.address;
    const cause = (error instanceof Error && CAUSES[error.name]) || messageOf(error).replace(/\.?(\n.*)?$/s, "");
    const at = endpoint ? ` at ${new URL(endpoint).host}` : "";
    return new ArchiveOutageError(`Cannot use the archive in ${this.place}${at}: ${cause}.`);
  }
}
