import { readFile } from "node:fs/promises";
import { parseRules } from "@crawldeck/extract/parse-rules";
import { codeOf } from "@crawldeck/model/error-code";
import { InputError, messageOf } from "@crawldeck/model/input-error";
import type { Rules } from "@crawldeck/model/rules";

export async function readRulesFile(path: string): Promise<Rules> {
  try {
    return parseRules(await readFile(path));
  } catch (error) {
    const isMissing = codeOf(error) === "ENOENT";
    throw new InputError(`${path}: ${isMissing ? "no such file." : messageOf(error)}`);
  }
}
