import { replayIdSchema } from "@crawldeck/api/replay/replay-id";
import { backfillObstacle, countRevisions, startBackfill, startUndo } from "@crawldeck/db/backfills/control";
import type { Db } from "@crawldeck/db/connect";
import { type Replay, requireReplay } from "@crawldeck/db/replays/find";
import { countOf } from "@crawldeck/model/count-of";
import { InputError } from "@crawldeck/model/input-error";
import { describeReplay } from "@crawldeck/pipeline/replay/describe-replay";
import { previewBackfill } from "@crawldeck/pipeline/replay/preview-backfill";
import { runBackfill } from "@crawldeck/pipeline/replay/run-backfill";
import { type Command, Option } from "commander";
import { auditedCommand } from "../access/record-command";
import { defineCommand, parsedBy } from "../define-command";
import { writeLine } from "../output";
import { printReplay } from "../replay/print-replay";
import { replayNow, requireWholeReplay } from "../replay/replay-now";
import { SCOPE_OPTIONS, type ScopeFlags, scopeOf, withScopeOptions } from "../replay/scope-flags";
import { userName } from "../settings";
import { stopSignal } from "../stop-signal";
import { withServices } from "../with-services";

type Flags = ScopeFlags & { dryRun?: boolean; replay?: number; undo?: number };

export function addBackfillCommand(program: Command): void {
  const command = defineCommand(
    program,
    "backfill",
    "replay days with the current rules, and write the results into history as new revisions",
    "backfill --domain shop.example --from 2026-03-14 --to 2026-03-19 --dry-run",
    "backfill --undo 4",
  );
  const byId = (flag: string, text: string) => new Option(flag, text).argParser(parsedBy(replayIdSchema));
  withScopeOptions(command)
    .option("--dry-run", "say what would be written, and write nothing")
    .addOption(byId("--replay <id>", "write an earlier replay's results, or resume that").conflicts(SCOPE_OPTIONS))
    .addOption(byId("--undo <id>", "take back a replay's backfill").conflicts([...SCOPE_OPTIONS, "replay", "dryRun"]))
    .action(async (flags: Flags) => {
      const asked = flags.undo ?? flags.replay ?? scopeOf(flags, command);
      await withServices(flags, async (services) => {
        const { db } = services;
        const signal = stopSignal();
        const replay =
          typeof asked === "number" ? await requireReplay(db, asked) : await replayNow(services, asked, signal);
        await (flags.dryRun ? preview(db, replay, flags) : carryOut(db, replay, flags, signal));
        if (flags.undo === undefined) await requireWholeReplay(db, replay);
      });
    });
}

async function preview(db: Db, replay: Replay, { json }: Flags): Promise<void> {
  const counts = await previewBackfill(db, replay);
  if (json) return writeLine(JSON.stringify({ ...describeReplay(replay), preview: counts }));
  await printReplay(db, replay, 3);
  await writeLine(
    `\nA backfill would revise ${countOf(counts.observations, "observation")} and ` +
      `${countOf(counts.currentProducts, "current product")}; ${counts.losing} would lose a value.`,
  );
  if (counts.surprises > 0) {
    await writeLine(
      `It holds ${countOf(counts.surprises, "surprise")}: a price three times higher or lower than the believed one, ` +
        "another currency, or no product. Writing it accepts them, and later visits are compared with them.",
    );
  }
  if (counts.observations > 0)
    await writeLine(backfillObstacle(replay) ?? `To write it: crawldeck backfill --replay ${replay.id}`);
}

async function carryOut(db: Db, planned: Replay, { json, undo }: Flags, signal: AbortSignal): Promise<void> {
  const { id } = planned;
  const removable = undo ? await countRevisions(db, planned) : 0;
  await auditedCommand(db, { action: undo ? "backfills.undo" : "backfills.start", target: `replay ${id}` }, (tx) =>
    (undo ? startUndo : startBackfill)(tx, planned, { author: userName(), isAttended: true }),
  );
  const { backfill: started } = await requireReplay(db, id);
  if (started) await runBackfill(db, started.id, signal);
  const replay = await requireReplay(db, id);
  const { backfill } = replay;
  if (!backfill?.finishedAt) {
    throw new InputError(
      `Stopped halfway. A worker goes on with it, as does: crawldeck backfill --${undo ? "undo" : "replay"} ${id}`,
    );
  }

  if (json) return writeLine(JSON.stringify(describeReplay(replay)));
  const written = countOf(backfill.written, "revision");
  if (backfill.state === "undone")
    return writeLine(`The backfill of replay ${id} is undone: ${countOf(removable, "revision")} removed.`);
  await printReplay(db, replay, 0);
  if (backfill.skipped > 0)
    await writeLine(`Left ${countOf(backfill.skipped, "observation")} that changed after the replay.`);
  await writeLine(
    backfill.written > 0 ? `Wrote ${written}. To take that back: crawldeck backfill --undo ${id}` : "Wrote nothing.",
  );
}
