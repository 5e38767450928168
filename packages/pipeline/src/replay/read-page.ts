import type { StoredCapture } from "@crawldeck/db/captures/stored-capture";
import type { Rules } from "@crawldeck/model/rules";
import type { Services } from "../services";

export type PageServices = Pick<Services, "db" | "archive" | "pool">;

/** A capture as the parse pool takes it. */
export async function readPage({ archive }: PageServices, { url, body: stored }: StoredCapture) {
  const { body } = await archive.read(stored.location, stored.sha256);
  return { body, contentType: stored.contentType, url };
}

export async function extractCapture(services: PageServices, capture: StoredCapture, rules: Rules | null) {
  const page = await readPage(services, capture);
  return (await services.pool.run("extractWithEvidence", { ...page, rules })).value;
}
