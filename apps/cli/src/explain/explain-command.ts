import { requireDomain } from "@crawldeck/db/domains/find";
import { type Explanation, explainDay, listLostProducts } from "@crawldeck/db/explain/explain-day";
import { countOf } from "@crawldeck/model/count-of";
import { daySchema } from "@crawldeck/model/day";
import { CAUSE_TEXTS, CAUSES, type Cause } from "@crawldeck/model/explain";
import { filterTextSchema } from "@crawldeck/model/replay";
import { type Command, Option } from "commander";
import { type CommonFlags, defineCommand, parsedBy } from "../define-command";
import { formatTable, printable, writeLine } from "../output";
import { paint } from "../paint";
import { withServices } from "../with-services";

type Flags = CommonFlags & { date: string; domain?: string; brand?: string; cause?: Cause; json?: boolean };

export function addExplainCommand(program: Command): void {
  const command = defineCommand(
    program,
    "explain",
    "account for every product that had a price before a day and lacks one on it",
    "explain --brand Lumen --date 2026-03-14",
    "explain --domain shop.example --date 2026-03-14 --cause no-price",
  )
    .requiredOption("--date <day>", "a UTC day, as YYYY-MM-DD", parsedBy(daySchema))
    .option("--domain <domain>", "the shop's host name; without it, every shop that sells the brand")
    .option("--brand <brand>", "only products that have or had this brand", parsedBy(filterTextSchema))
    .addOption(new Option("--cause <cause>", "also list the products with this cause").choices(CAUSES))
    .option("--json", "print the result as JSON");

  command.action(async (flags: Flags) => {
    const { date: day, domain, brand, cause } = flags;
    if (!domain && !brand) command.error("error: give --domain, --brand or both.");
    await withServices(flags, async ({ db }) => {
      const domains = [];
      for (const explanation of await explainDay(db, { day, domain, brand })) {
        const question = { day, brand, domain: await requireDomain(db, explanation.domain) };
        const products = cause && (await listLostProducts(db, question, { cause, limit: explanation.lost, offset: 0 }));
        domains.push({ ...explanation, products });
      }
      if (flags.json) return writeLine(JSON.stringify({ date: day, brand: brand ?? null, domains }));
      for (const { products = [], ...explanation } of domains) {
        await writeLine(textOf(explanation, flags));
        const rows = products.map(({ url, lastPrice, detail }) => [url, lastPrice, detail ?? ""]);
        if (rows.length > 0) await writeLine(`\n${formatTable(["URL", "LAST PRICE", "DETAIL"], rows)}`);
      }
    });
  });
}

function textOf({ domain, hadPrice, lost, repaired, causes, worstBrand }: Explanation, { date, brand }: Flags): string {
  const title = paint("bold", printable([domain, brand, date].filter(Boolean).join(", ")));
  if (hadPrice === 0) return `${title}\nNo such product had a price in the two weeks before.`;
  const mended = repaired > 0 ? ` A backfill has revised ${repaired.toLocaleString("en")} of those that have one.` : "";
  const culprit = worstBrand ? printable(` ${worstBrand.brand} accounts for ${worstBrand.lost} of them.`) : "";
  const summary = `${title}\nOf ${countOf(hadPrice, "product")} with a price before, ${lost.toLocaleString("en")} had none.${mended}${culprit}`;
  const rows = CAUSES.filter((cause) => causes[cause] > 0)
    .sort((a, b) => causes[b] - causes[a])
    .map((cause) => [cause, causes[cause], CAUSE_TEXTS[cause].meaning]);
  return lost === 0 ? summary : `${summary}\n\n${formatTable(["CAUSE", "PRODUCTS", "MEANING"], rows)}`;
}
