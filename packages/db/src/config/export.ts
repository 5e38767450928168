import { writeConfig } from "@crawldeck/core/config/write-config";
import type { Db } from "../connect";
import { findConfig } from "./find";

/** YAML that holds no secret. */
export async function exportConfig(db: Db): Promise<string> {
  return writeConfig(await findConfig(db));
}
