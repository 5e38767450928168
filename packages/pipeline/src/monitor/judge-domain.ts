import { judgeNextBatch } from "@crawldeck/db/drift/judge";
import type { Services } from "../services";

/** Returns once fill rates and alerts reflect every observation of the domain. It is safe beside the drift job. */
export async function judgeDomain({ db }: Pick<Services, "db">, domainId: number): Promise<void> {
  while ((await judgeNextBatch(db, domainId, { settle: false })) === "more");
}
