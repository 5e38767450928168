import type { Db } from "@crawldeck/db/connect";
import { findRepair, type Repair } from "@crawldeck/db/repairs/find";
import { findSupply } from "@crawldeck/db/supplies/supply";
import { alertIdSchema } from "@crawldeck/model/alert";
import { countOf } from "@crawldeck/model/count-of";
import { dayOf } from "@crawldeck/model/day";
import { InputError } from "@crawldeck/model/input-error";
import { type Fix, fixSentence, hasUnmendedDay, unmendedSentence } from "@crawldeck/model/repair";
import { describeRepair } from "@crawldeck/pipeline/repair/describe-repair";
import { runRepair } from "@crawldeck/pipeline/repair/run-repair";
import { fixFor, isUnderWay, requireDataAlert, startRepair, undoRepair } from "@crawldeck/pipeline/repair/start-repair";
import type { Services } from "@crawldeck/pipeline/services";
import { type Command, Option } from "commander";
import { auditedCommand } from "../access/record-command";
import { type CommonFlags, defineCommand, parsedBy } from "../define-command";
import { printable, writeLine } from "../output";
import { progressLine } from "../progress-line";
import { userName } from "../settings";
import { stopSignal } from "../stop-signal";
import { withServices } from "../with-services";

type Flags = CommonFlags & { dryRun?: boolean; undo?: boolean; json?: boolean };

const STANDING: Partial<Record<Repair["state"], string>> = {
  repairing: "being repaired, as asked by",
  repaired: "repaired already, by",
  undoing: "having its repair undone by",
};

export function addRepairCommand(program: Command): void {
  defineCommand(
    program,
    "repair",
    "publish an alert's verified fix, and backfill from the start of the onset's day",
    "repair 17 --dry-run",
    "repair 17 --undo",
  )
    .argument("<alert-id>", "the alert's id", parsedBy(alertIdSchema))
    .option("--dry-run", "show the fix and its proof, and change nothing")
    .addOption(new Option("--undo", "take back the repair's rules and its backfill").conflicts("dryRun"))
    .option("--json", "print JSON")
    .action((id: string, flags: Flags) =>
      withServices(flags, (services) => (flags.undo ? undo : repair)(services, id, flags, stopSignal())),
    );
}

async function repair(services: Services, id: string, { dryRun, json }: Flags, signal: AbortSignal): Promise<void> {
  const { db } = services;
  const searched = await fixFor(services, id, signal);
  const { fix, reason } = searched;
  const begun = dryRun && isUnderWay(await findRepair(db, Number(id))) ? await describeRepair(db, id) : null;
  if (begun)
    return writeLine(
      json
        ? JSON.stringify(begun)
        : printable(`Nothing was changed. Alert ${id} is ${STANDING[begun.state]} ${begun.author}.`),
    );
  if (json && (dryRun || !fix))
    await writeLine(
      JSON.stringify({ alertId: id, state: fix ? "found" : "none", summary: fix && fixSentence(fix), fix, reason }),
    );
  if (!fix) throw new InputError(`Alert ${id} has no fix. ${reason}`);
  if (!json) await printFix(fix);
  if (dryRun) {
    const { alert } = await requireDataAlert(db, id);
    if (!json)
      await writeLine(
        `Nothing was changed. To publish it and backfill from ${dayOf(alert.onsetAt)}: crawldeck repair ${id}`,
      );
    return;
  }
  const isNew = await audit(db, "alerts.repair", id, (tx) => startRepair(tx, { id, by: userName() }, searched));
  const done = await carryOut(services, id, "repaired", signal);
  const { rulesVersion, replay, refetched, author } = done;
  const left = done.fix && unmendedSentence(done.fix);
  const isPartial = done.fix && hasUnmendedDay(done.fix);
  if (json) await writeLine(JSON.stringify(done));
  else {
    if (!isNew) await writeLine(printable(`This repair had been started already, by ${author}.`));
    if (rulesVersion) await writeLine(`Published as rules version ${rulesVersion}.`);
    if (replay) await writeLine(`Backfilled ${countOf(replay.written ?? 0, "observation")} from ${replay.from}.`);
    if (left && !isPartial) await writeLine(left);
    if (refetched > 0) await writeLine(`Queued ${countOf(refetched, "product")} for a worker to fetch again.`);
    if (await findSupply(db, (await requireDataAlert(db, id)).domain.id))
      await writeLine("Products that your own crawler sends are still taken as they come, so mend its parser too.");
    await writeLine(`To take it back: crawldeck repair ${id} --undo`);
  }
  if (replay?.unreadable)
    throw new InputError(
      `The repair is incomplete: ${countOf(replay.unreadable, "capture")} could not be read. Replay ${replay.id} lists them.`,
    );
  if (isPartial) throw new InputError(`The repair is incomplete: ${left} Replay ${replay?.id} lists them.`);
}

async function undo(services: Services, id: string, { json }: Flags, signal: AbortSignal): Promise<void> {
  await audit(services.db, "alerts.undoRepair", id, (tx) => undoRepair(tx, { id, by: userName() }));
  const done = await carryOut(services, id, "undone", signal);
  await writeLine(json ? JSON.stringify(done) : `The repair of alert ${id} is undone.`);
}

function audit(db: Db, action: string, id: string, work: (tx: Db) => Promise<boolean>): Promise<boolean> {
  return auditedCommand<boolean>(db, (isChanged) => (isChanged ? { action, target: `alert ${id}` } : []), work);
}

async function carryOut(services: Services, id: string, goal: "repaired" | "undone", signal: AbortSignal) {
  const progress = progressLine();
  const showProgress = async () => {
    const { replay } = (await describeRepair(services.db, id)) ?? {};
    if (replay)
      progress.show(`${replay.pages} of ${countOf(replay.total, "page")} read, ${replay.written ?? 0} revised`);
  };
  // A failure of the database is reported by the repair itself.
  const timer = setInterval(() => showProgress().catch(() => {}), 500);
  await runRepair(services, Number(id), signal).finally(() => {
    clearInterval(timer);
    progress.clear();
  });
  const done = await describeRepair(services.db, id);
  if (done?.state === goal) return done;
  throw new InputError(
    signal.aborted
      ? "Stopped halfway. A worker goes on with it, as does the same command."
      : `Someone else has changed this repair meanwhile. It is now ${done?.state}.`,
  );
}

async function printFix(fix: Fix): Promise<void> {
  await writeLine(`${fixSentence(fix)}.`);
  for (const { field, rules } of fix.additions)
    for (const rule of rules) await writeLine(printable(`  ${field}: ${JSON.stringify(rule)}`));
  if (fix.additions.length === 0)
    await writeLine("The present rules read these pages rightly, so only history needs mending.");
  if (fix.hasMoved) await writeLine("Most prices have moved since the break, as in a sale.");
  if (fix.weakness) await writeLine(`Check it first. ${fix.weakness}`);
  for (const { url, known, stored, fixed } of fix.examples.slice(0, 3))
    await writeLine(printable(`  ${url}: last known ${known}, read as ${stored ?? "nothing"}, repaired to ${fixed}`));
}
