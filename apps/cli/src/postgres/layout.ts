import { readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";

export function layoutOf(dataDir: string) {
  const root = join(dataDir, "postgres");
  return { root, cluster: join(root, "cluster"), access: join(root, "access.json"), log: join(root, "server.log") };
}
export type Layout = ReturnType<typeof layoutOf>;

/** The states that a keeper reports. Any other line says why the server is down. */
export const READY = "ready";
export const STARTING = "it is still starting";

const accessSchema = z.object({
  password: z.string(),
  /** Kept between runs, so that a restarted server is where its users expect it. */
  port: z.int(),
  keeper: z.object({ port: z.int(), greeting: z.string(), pid: z.int() }).optional(),
});
export type Access = z.infer<typeof accessSchema>;

export async function readAccess(layout: Layout): Promise<Access | null> {
  try {
    return accessSchema.parse(JSON.parse(await readFile(layout.access, "utf8")));
  } catch {
    return null;
  }
}

export async function writeAccess(layout: Layout, access: Access): Promise<void> {
  await writeFile(`${layout.access}.new`, JSON.stringify(access), { mode: 0o600, flush: true });
  await rename(`${layout.access}.new`, layout.access);
}

export function databaseUrlOf({ password, port }: Access): string {
  return `postgres://crawldeck:${password}@127.0.0.1:${port}/postgres`;
}
