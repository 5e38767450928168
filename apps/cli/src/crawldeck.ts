#!/usr/bin/env node
import { messageOf } from "@crawldeck/core/model/input-error";
import { Command, CommanderError } from "commander";
import { description, version } from "../../../package.json";
import { addTokensCommands } from "./access/tokens-commands";
import { addUsersCommands } from "./access/users-commands";
import { addAlertCommands } from "./alerts/commands";
import { addBackupCommands } from "./backup/commands";
import { addCrawlCommands } from "./commands/add-commands";
import { addConfigCommands } from "./config/commands";
import { printable } from "./output";
import { addReplayCommands } from "./replay/commands";

const WRONG_USAGE = 2;

const program = new Command("crawldeck")
  .description(description)
  .version(version)
  .option("--data-dir <dir>", "where the archive and the embedded database live (or CRAWLDECK_DATA_DIR)")
  .configureHelp({ showGlobalOptions: true })
  .addHelpText("after", "\nExample:\n  crawldeck up --demo")
  .exitOverride();
addCrawlCommands(program);
addAlertCommands(program);
addReplayCommands(program);
addBackupCommands(program);
addUsersCommands(program);
addTokensCommands(program);
addConfigCommands(program);

// A reader that has had enough, such as head, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") console.error(`crawldeck: cannot write the output (${error.message}).`);
  process.exit(error.code === "EPIPE" ? 0 : 1);
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) console.error(`crawldeck: ${printable(messageOf(error))}`);
  process.exitCode = error instanceof CommanderError ? error.exitCode && WRONG_USAGE : 1;
}
process.stdout.write("", () => process.exit());
