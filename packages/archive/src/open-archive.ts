import { resolve } from "node:path";
import type { Archive } from "./archive";
import { DiskStorage } from "./disk/disk-storage";
import { asWriteError } from "./errors";
import type { CompressionPool } from "./format/compressor";
import { compressorOn } from "./format/compressor";
import { SegmentArchive } from "./format/segment-archive";
import { loadZstd } from "./format/zstd";
import type { BucketAddress } from "./s3/bucket";
import type { Storage } from "./storage";

/** Opens the archive in a directory or a bucket, starting one if need be. Several processes may share it. */
export async function openArchive(where: string | BucketAddress, pool?: CompressionPool): Promise<Archive> {
  const storage = await (typeof where === "string" ? openDirectory(resolve(where)) : openBucket(where));
  const archive = new SegmentArchive(storage, await loadZstd(), compressorOn(pool));
  await archive.check();
  return archive;
}

async function openDirectory(root: string): Promise<Storage> {
  const storage = new DiskStorage(root);
  await storage.create().catch((error) => Promise.reject(asWriteError(root, error)));
  return storage;
}

async function openBucket(address: BucketAddress): Promise<Storage> {
  // Loaded on demand, since the S3 client is large.
  const { BucketStorage } = await import("./s3/bucket-storage");
  return new BucketStorage(address);
}
