import type { Command } from "commander";
import { addServeCommands } from "./serve";

export function addCrawlCommands(program: Command): void {
  addServeCommands(program);
}
