import type { Command } from "commander";
import { addBackfillCommand } from "../backfill/backfill-command";
import { addExplainCommand } from "../explain/explain-command";
import { addArchiveCommands } from "../retention/archive-commands";
import { addRulesCommands } from "../rules/rules-commands";
import { addImportCommand } from "./import-command";
import { addReplayCommand } from "./replay-command";

export function addReplayCommands(program: Command): void {
  addImportCommand(program);
  addExplainCommand(program);
  addReplayCommand(program);
  addBackfillCommand(program);
  addRulesCommands(program);
  addArchiveCommands(program);
}
