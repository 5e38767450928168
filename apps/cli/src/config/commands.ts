import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { MOST_CONFIG_BYTES } from "@crawldeck/model/config";
import { countOf } from "@crawldeck/model/count-of";
import { InputError, messageOf } from "@crawldeck/model/input-error";
import type { ConfigChange } from "@crawldeck/pipeline/config/plan-config";
import { refuseDoubtful } from "@crawldeck/pipeline/replay/review-rules";
import type { Command } from "commander";
import { commandAuthor } from "../access/record-command";
import { type CommonFlags, defineCommand } from "../define-command";
import { withOutput } from "../open-output";
import { printable, writeLine } from "../output";
import { readVariable } from "../settings";
import { withServices } from "../with-services";

interface ApplyFlags extends CommonFlags {
  dryRun?: boolean;
  prune?: boolean;
  force?: boolean;
  json?: boolean;
}

export function addConfigCommands(program: Command): void {
  const config = defineCommand(
    program,
    "config",
    "keep domains, rules and notification channels as YAML",
    "config export",
  );

  defineCommand(config, "export", "print the configuration, without its secrets", "config export --out crawldeck.yaml")
    .option("--out <file>", "write here and not to standard output")
    .action((flags: CommonFlags & { out?: string }) =>
      withServices(flags, async ({ db }) => {
        const { exportConfig } = await import("@crawldeck/pipeline/config/export-config");
        const text = await exportConfig(db);
        await withOutput(flags.out, (out) => writeLine(text.trimEnd(), out));
      }),
    );

  defineCommand(config, "apply", "make the installation agree with a file", "config apply crawldeck.yaml --dry-run")
    .argument("<file>", "the configuration, in YAML")
    .option("--dry-run", "show the changes and make none")
    .option("--prune", "remove the channels that the file does not list")
    .option("--force", "publish rules although the values on archived pages do not fit the last known ones")
    .option("--json", "print JSON")
    .action(async (path: string, { dryRun = false, prune = false, ...flags }: ApplyFlags) => {
      const refuse = (cause: string) => new InputError(`${path}: ${cause}`);
      // One byte more than is allowed shows that the file is too large.
      const source = await buffer(createReadStream(path, { end: MOST_CONFIG_BYTES })).catch((error) => {
        throw refuse(error.code === "ENOENT" ? "no such file." : messageOf(error));
      });
      const inFile = (error: unknown): never => {
        throw error instanceof InputError ? refuse(error.message) : error;
      };
      await withServices(flags, async (services) => {
        const { applyConfig } = await import("@crawldeck/pipeline/config/apply-config");
        const { reviewConfig } = await import("@crawldeck/pipeline/config/review-config");
        const concerns = flags.force ? [] : await reviewConfig(services, source, readVariable).catch(inFile);
        refuseDoubtful(concerns, "add --force");
        const options = { by: commandAuthor(), isDryRun: dryRun, prune, environment: readVariable };
        const changes = await applyConfig(services.db, source, options).catch(inFile);
        for (const { kind, text } of concerns) if (kind !== "untested") console.error(printable(text));
        await writeLine(flags.json ? JSON.stringify({ dryRun, changes }) : formatChanges(changes, dryRun));
      });
    });
}

function formatChanges(changes: readonly ConfigChange[], isDryRun: boolean): string {
  if (changes.length === 0) return "Nothing to change.";
  const lines = changes.flatMap(({ action, kind, name, details }) => [
    `${action} ${kind} ${name}`,
    ...details.map((detail) => `  ${detail}`),
  ]);
  const count = countOf(changes.length, "change");
  return [...lines.map(printable), isDryRun ? `Would apply ${count}. This was a dry run.` : `Applied ${count}.`].join(
    "\n",
  );
}
