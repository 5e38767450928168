import { createToken, listTokens, revokeToken } from "@crawldeck/db/accounts/tokens";
import { type NewToken, newTokenSchema, userNameSchema } from "@crawldeck/model/account";
import { type Command, Option } from "commander";
import * as z from "zod";
import { type CommonFlags, defineCommand, numberBy, parsedBy } from "../define-command";
import { formatTable, writeLine } from "../output";
import { withServices } from "../with-services";
import { commandAuthor } from "./record-command";

const { shape } = newTokenSchema;

export function addTokensCommands(program: Command): void {
  const tokens = defineCommand(program, "tokens", "manage API tokens", "tokens create prometheus --user admin");

  defineCommand(
    tokens,
    "create",
    "make a token and print it, this once",
    "tokens create importer --user admin --role operator --days 90",
  )
    .argument("<name>", "what it is for", parsedBy(shape.name))
    .requiredOption("--user <name>", "its owner", parsedBy(userNameSchema))
    .option("--role <role>", "viewer, operator or admin, and at most the owner's", parsedBy(shape.role), "viewer")
    .addOption(
      new Option("--only <purpose>", "captures: it may send pages, and do nothing else")
        .argParser(parsedBy(shape.only.unwrap()))
        .conflicts("role"),
    )
    .option("--days <n>", "days until it expires (default: never)", numberBy(shape.days.unwrap().unwrap()))
    .action((name: string, flags: CommonFlags & Pick<NewToken, "role" | "only"> & { user: string; days?: number }) =>
      withServices(flags, async ({ db }) => {
        const { user: owner, role, only, days = null } = flags;
        await writeLine(await createToken(db, { name, owner, role, only, days, by: commandAuthor() }));
      }),
    );

  defineCommand(tokens, "list", "list the tokens", "tokens list --json")
    .option("--json", "print JSON")
    .action((flags: CommonFlags & { json?: boolean }) =>
      withServices(flags, async ({ db }) => {
        const tokens = await listTokens(db);
        const rows = tokens.map((each) => [
          each.id,
          each.name,
          each.owner,
          each.only ? `only ${each.only}` : each.role,
          each.usedAt ?? "never",
          each.expiresAt ?? "never",
        ]);
        const table =
          rows.length > 0 ? formatTable(["ID", "NAME", "OWNER", "ROLE", "USED", "EXPIRES"], rows) : "No tokens yet.";
        await writeLine(flags.json ? JSON.stringify({ tokens }) : table);
      }),
    );

  defineCommand(tokens, "revoke", "end a token at once", "tokens revoke 3")
    .argument("<id>", "the token's id", numberBy(z.int32().positive()))
    .action((id: number, flags: CommonFlags) =>
      withServices(flags, async ({ db }) => {
        await revokeToken(db, { id, by: commandAuthor() });
        await writeLine(`Revoked token ${id}.`);
      }),
    );
}
