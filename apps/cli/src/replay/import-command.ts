import { readWarc, type WarcItem } from "@crawldeck/archive/warc/read-warc";
import { findRetentionDays } from "@crawldeck/db/retention/days";
import { countOf } from "@crawldeck/model/count-of";
import { addDays, dayOf } from "@crawldeck/model/day";
import { InputError } from "@crawldeck/model/input-error";
import { firstKeptDay } from "@crawldeck/model/retention";
import { importCaptures } from "@crawldeck/pipeline/ingest/import/import-captures";
import type { ImportReport } from "@crawldeck/pipeline/ingest/import/import-report";
import { judgeDomain } from "@crawldeck/pipeline/monitor/judge-domain";
import type { Command } from "commander";
import { recordCommandStart } from "../access/record-command";
import { type CommonFlags, defineCommand } from "../define-command";
import { printable, writeLine } from "../output";
import { progressLine } from "../progress-line";
import { stopSignal } from "../stop-signal";
import { withServices } from "../with-services";

export function addImportCommand(program: Command): void {
  defineCommand(program, "import <files...>", "take in WARC or WACZ files at their own dates", "import crawl-*.warc.gz")
    .option("--json", "print the counts as JSON")
    .action(importFiles);
}

async function importFiles(files: string[], flags: CommonFlags & { json?: boolean }): Promise<void> {
  // A mistyped name stops the command before anything is written.
  for (const file of files) for await (const _ of readWarc(file)) break;

  await withServices(flags, async (services) => {
    await recordCommandStart(services.db, { action: "archive.import", target: files.join(", ") });
    const signal = stopSignal();
    const progress = progressLine();
    const report = await importCaptures(services, itemsOf(files), {
      signal,
      onProgress: ({ imported, known }) => progress.show(`${countOf(imported + known, "capture")} read`),
      onProblem(where, reason) {
        progress.clear();
        console.error(printable(`Left out ${where}: ${reason}.`));
      },
    });
    progress.clear();
    if (signal.aborted)
      throw new InputError(`Stopped after ${countOf(report.imported, "capture")}. Run it again to go on.`);

    for (const id of report.domainIds) await judgeDomain(services, id);
    const days = await findRetentionDays(services.db);
    if (report.oldestDay !== null && report.oldestDay < firstKeptDay(days, Date.now())) {
      console.error(
        `These captures go back to ${report.oldestDay}, beyond the retention of ${countOf(days, "day")}. ` +
          `They are kept until ${addDays(dayOf(Date.now()), days)}; current products and price history stay for good.`,
      );
    }
    const { domainIds, ...counts } = report;
    await writeLine(flags.json ? JSON.stringify({ ...counts, domains: domainIds.length }) : summaryOf(report));
    if (report.damaged > 0 && report.imported + report.known === 0) throw new InputError("No capture could be read.");
    if (report.damaged + report.unextracted > 0)
      throw new InputError("The import is incomplete. What was read is kept.");
  });
}

async function* itemsOf(files: readonly string[]): AsyncGenerator<WarcItem> {
  for (const file of files) {
    for await (const item of readWarc(file)) {
      yield item.kind === "damaged" ? { ...item, where: `${file}, ${item.where}` } : item;
    }
  }
}

function summaryOf(report: ImportReport): string {
  const { imported, pages, known, skipped, unresolved, damaged, unextracted, domainIds } = report;
  return [
    `Imported ${countOf(imported, "capture")} (${countOf(pages, "page")}) of ${countOf(domainIds.length, "domain")}.`,
    known > 0 && `Already there: ${countOf(known, "capture")}.`,
    skipped > 0 && `Skipped ${countOf(skipped, "record")} that held no page.`,
    unresolved > 0 && `Left out ${countOf(unresolved, "revisit")} whose original is no page in the archive.`,
    damaged > 0 && `Left out ${countOf(damaged, "damaged record")}.`,
    unextracted > 0 && `Extraction failed on ${countOf(unextracted, "archived page")}, which a replay can try again.`,
  ]
    .filter(Boolean)
    .join(" ");
}
