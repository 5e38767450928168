import { daySchema } from "@crawldeck/model/day";
import type { Field } from "@crawldeck/model/fields";
import { fieldSchema } from "@crawldeck/model/fields";
import { filterTextSchema, type ReplayScope } from "@crawldeck/model/replay";
import { type Command, Option } from "commander";
import { type CommonFlags, parsedBy } from "../define-command";

export interface ScopeFlags extends CommonFlags {
  domain?: string;
  date?: string;
  from?: string;
  to?: string;
  brand?: string;
  url?: string;
  missing?: Field;
  json?: boolean;
}

export const SCOPE_OPTIONS = ["domain", "date", "from", "to", "brand", "url", "missing"];

export function withScopeOptions(command: Command): Command {
  const day = parsedBy(daySchema);
  return command
    .option("--domain <domain>", "the shop's host name")
    .addOption(new Option("--date <day>", "a UTC day, as YYYY-MM-DD").argParser(day).conflicts(["from", "to"]))
    .option("--from <day>", "the first day of a range", day)
    .option("--to <day>", "the last day of a range, included", day)
    .option("--brand <brand>", "only products that have or had this brand", parsedBy(filterTextSchema))
    .option("--url <pattern>", "only URLs that contain this, where * stands for anything", parsedBy(filterTextSchema))
    .addOption(
      new Option("--missing <field>", "only product pages that lack this field").argParser(parsedBy(fieldSchema)),
    )
    .option("--json", "print the result as JSON");
}

/** Ends the command as wrongly used unless the flags name a domain and its days. */
export function scopeOf(flags: ScopeFlags, command: Command): { domain: string; scope: ReplayScope } {
  const { domain, date, from = date, to = date, brand, url: urlPattern, missing } = flags;
  if (!domain) command.error("error: name the shop with --domain.");
  if (!from || !to) command.error("error: give --date, or both --from and --to.");
  if (from > to) command.error(`error: --from ${from} is after --to ${to}.`);
  return { domain, scope: { from, to, brand, urlPattern, missing } };
}
