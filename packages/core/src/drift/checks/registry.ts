import type { Signal } from "@crawldeck/model/finding";
import type { Check } from "./check";
import { constant } from "./constant";
import { currency } from "./currency";
import { lost } from "./lost";
import { newPages } from "./new-pages";
import { scale } from "./scale";
import { strategy } from "./strategy";

/** What every page is checked for, gravest first. */
export const CHECKS: readonly Check[] = [lost, constant, currency, scale, newPages, strategy];

const BY_NAME = new Map(CHECKS.map((check) => [check.name, check]));

export function checkOf({ check }: Pick<Signal, "check">): Check {
  const found = BY_NAME.get(check);
  if (!found) throw new Error(`There is no drift check "${check}".`);
  return found;
}
