import { findConfig } from "@crawldeck/db/config/find";
import type { Db } from "@crawldeck/db/connect";
import { writeConfig } from "./write-config";

/** YAML that holds no secret. */
export async function exportConfig(db: Db): Promise<string> {
  return writeConfig(await findConfig(db));
}
