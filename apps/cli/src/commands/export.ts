import { stat } from "node:fs/promises";
import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { WriteStream } from "node:tty";
import { requireDomain } from "@crawldeck/db/domains/find";
import { listDomainNames } from "@crawldeck/db/domains/list-names";
import { checkFilter } from "@crawldeck/db/products/filter";
import { PRODUCT_STATUSES, type ProductStatus } from "@crawldeck/db/products/statuses";
import { countOf } from "@crawldeck/model/count-of";
import { daySchema } from "@crawldeck/model/day";
import { InputError } from "@crawldeck/model/input-error";
import { typedTagSchema } from "@crawldeck/model/tags";
import { typedTimeSchema } from "@crawldeck/model/typed-time";
import {
  checkDays,
  EXPORT_FORMATS,
  EXPORT_ROWS,
  type ExportFormat,
  type ExportRows,
  openExport,
} from "@crawldeck/pipeline/export/export-observations";
import { type Command, Option } from "commander";
import { type CommonFlags, defineCommand, parsedBy } from "../define-command";
import { formatOfName, withOutput } from "../open-output";
import { exportWarc } from "../replay/export-warc";
import { withServices } from "../with-services";

interface ExportFlags extends CommonFlags {
  domain?: string;
  tag?: string;
  search?: string;
  brand?: string;
  status?: ProductStatus;
  watchList?: string;
  history?: boolean;
  from?: string;
  to?: string;
  since?: Date;
  format?: ExportFormat | "warc";
  rows: ExportRows;
  out?: string;
}

export function addExportCommand(program: Command): void {
  defineCommand(
    program,
    "export",
    "print the newest observation of each product page",
    "export --domain shop.example --history",
    "export --since 2026-03-14T09:30:00Z --format parquet --out products.parquet",
  )
    .option("--domain <domain>", "only this domain")
    .option("--tag <tag>", "only the domains with this tag", parsedBy(typedTagSchema))
    .option("--search <words>", "only products with these words in their name, brand or codes")
    .option("--brand <brand>", "only this brand")
    .addOption(new Option("--status <status>", "only products in this state").choices(PRODUCT_STATUSES))
    .option("--watch-list <name>", "only the products of this watch-list")
    .option("--history", "one for each capture, at its newest revision")
    .option("--from <day>", "the first UTC day of history, as YYYY-MM-DD", parsedBy(daySchema))
    .option("--to <day>", "the last day of history, included", parsedBy(daySchema))
    .option(
      "--since <time>",
      "only rows that were recorded, corrected or changed in state since then",
      parsedBy(typedTimeSchema),
    )
    .addOption(
      new Option("--format <format>", "what to write (default: jsonl, or parquet for a .parquet file)").choices([
        ...EXPORT_FORMATS,
        "warc",
      ]),
    )
    .addOption(
      new Option("--rows <rows>", "with offers, one row for each variant").choices(EXPORT_ROWS).default("products"),
    )
    .option("--out <file>", "write here and not to standard output")
    .action((flags: ExportFlags) =>
      withServices(flags, async (services) => {
        const { db } = services;
        const earlier = flags.out === undefined ? null : await stat(flags.out).catch(() => null);
        if (earlier?.isFile() && earlier.size > 0 && (await listDomainNames(db)).length === 0) {
          throw new InputError(
            `This installation has no shops, so ${flags.out} is left as it is. Check --data-dir and DATABASE_URL.`,
          );
        }
        const domainId = flags.domain === undefined ? undefined : (await requireDomain(db, flags.domain)).id;
        const {
          search: text,
          brand,
          status,
          watchList,
          history,
          from,
          to,
          since,
          format = formatOfName(flags.out),
        } = flags;
        const narrowing = { text, brand, status, watchList, tag: flags.tag, from, to, since };
        checkDays({ history, from, to });
        await checkFilter(db, narrowing);
        if (format === "warc") {
          if (Object.values(narrowing).some(Boolean)) throw new InputError("A WARC file is narrowed only by --domain.");
          if (flags.rows === "offers")
            throw new InputError("A WARC file holds pages, so it cannot have --rows offers.");
          const write = (out: Writable) => exportWarc(services, { domainId, history: flags.history ?? false }, out);
          const { result: damaged } = await withOutput(flags.out, write, (lacking) => lacking === 0);
          if (damaged > 0) throw new InputError(`The export lacks ${countOf(damaged, "damaged capture")}.`);
          return;
        }
        const filter = { domainIds: domainId === undefined ? undefined : [domainId], history, ...narrowing };
        const { pieces, nextSince } = await openExport(db, filter, format, flags.rows);
        await withOutput(flags.out, (out) => {
          if (format === "parquet" && out instanceof WriteStream)
            throw new InputError(
              "Parquet is binary, and is not written to a terminal. Add --out FILE, or redirect it.",
            );
          return pipeline(pieces, out, { end: false });
        });
        if (since) console.error(`Next time, pass --since ${nextSince}`);
      }),
    );
}
