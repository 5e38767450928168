import type { Command } from "commander";
import { addImportCommand } from "./import-command";

export function addReplayCommands(program: Command): void {
  addImportCommand(program);
}
