import { findConfig } from "@crawldeck/db/config/find";
import { findDomain } from "@crawldeck/db/domains/find";
import { findRules } from "@crawldeck/db/rules/find";
import { withLearntOf } from "@crawldeck/model/requests";
import type { PageServices } from "../replay/read-page";
import { type Concern, reviewRules } from "../replay/review-rules";
import { listDifferences } from "./plan-config";
import { readConfig } from "./read-config";
import type { Environment } from "./secrets";

/** Tests the rules that a file would change on archived pages. That takes a while, so it comes before the transaction. */
export async function reviewConfig(services: PageServices, source: Uint8Array, environment: Environment) {
  const stored = await findConfig(services.db);
  const concerns: Concern[] = [];
  for (const [name, { rules }] of readConfig(source, stored, environment).domains) {
    const isChanged = listDifferences(stored.domains.get(name)?.rules, rules).length > 0;
    const domain = isChanged && (await findDomain(services.db, name));
    if (!domain) continue;
    const inForce = (await findRules(services.db, domain.id, domain.rulesVersion)) ?? rules;
    const found = await reviewRules(services, domain, withLearntOf(rules, inForce));
    concerns.push(...found.map((concern) => ({ ...concern, text: `${name}: ${concern.text}` })));
  }
  return concerns;
}
