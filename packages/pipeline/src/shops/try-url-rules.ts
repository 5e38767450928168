import { findKnownKeys, sampleKnownUrls } from "@crawldeck/db/urls/inspect";
import type { UrlRules } from "@crawldeck/model/url-rules";
import type { Services } from "../services";

const SAMPLE = 3000;
const EXAMPLES = 20;

/** What these rules would do to a sample of the domain's known URLs. */
export async function tryUrlRules({ db, pool }: Pick<Services, "db" | "pool">, domainId: number, rules: UrlRules) {
  const urls = await sampleKnownUrls(db, domainId, SAMPLE);
  const { excluded, changed } = (await pool.run("previewUrlRules", { urls, rules })).value;
  const known = await findKnownKeys(
    db,
    domainId,
    changed.map(({ key }) => key),
  );
  const changes = changed.map(({ from, to, key }) => {
    const effect = known.has(key) ? ("merged" as const) : ("respelled" as const);
    known.add(key);
    return { effect, from: `${from}`, to: `${to}` };
  });
  const merged = changes.filter(({ effect }) => effect === "merged").length;
  return {
    sampled: urls.length,
    excluded: excluded.length,
    merged,
    respelled: changes.length - merged,
    examples: [
      ...excluded.slice(0, EXAMPLES / 2).map((from) => ({ effect: "excluded" as const, from, to: null })),
      ...changes.slice(0, EXAMPLES),
    ].slice(0, EXAMPLES),
  };
}
