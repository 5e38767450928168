import type { Command } from "commander";
import { addCrawlCommand } from "./crawl";
import { addEventsCommand } from "./events";
import { addExportCommand } from "./export";
import { addExtractCommand } from "./extract";
import { addServeCommands } from "./serve";
import { addStatusCommand } from "./status";

export function addCrawlCommands(program: Command): void {
  addServeCommands(program);
  addCrawlCommand(program);
  addExtractCommand(program);
  addStatusCommand(program);
  addEventsCommand(program);
  addExportCommand(program);
}
