import type { Db } from "../connect";
import { domains } from "../schema/domains";
import { type Domain, findDomain } from "./find";

type Initial = Pick<typeof domains.$inferInsert, "settings" | "demoShop" | "pageBudget">;

/** Finds a domain, or makes it with `initial`. A new domain has nothing to fetch until a crawl is started. */
export async function ensureDomain(db: Db, name: string, initial: Initial = {}): Promise<Domain> {
  for (;;) {
    const domain = await findDomain(db, name);
    if (domain) return domain;
    await db
      .insert(domains)
      .values({ name, ...initial })
      .onConflictDoNothing();
  }
}
