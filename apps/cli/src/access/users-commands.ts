import { hashPassword } from "@crawldeck/api/access/hash-password";
import { addUser, removeUser, setPassword, setRole } from "@crawldeck/db/accounts/change-users";
import { hasUsers, listUsers } from "@crawldeck/db/accounts/find-users";
import { roleSchema, userNameSchema } from "@crawldeck/model/account";
import type { Role } from "@crawldeck/model/role";
import type { Command } from "commander";
import { type CommonFlags, defineCommand, parsedBy } from "../define-command";
import { formatTable, writeLine } from "../output";
import { withServices } from "../with-services";
import { readPassword } from "./read-password";
import { commandAuthor } from "./record-command";

export function addUsersCommands(program: Command): void {
  const users = defineCommand(program, "users", "manage who may sign in", "users add admin");
  const forUser = (usage: string, description: string, ...examples: [string, ...string[]]) =>
    defineCommand(users, usage, description, ...examples).argument(
      "<name>",
      "the name to sign in with",
      parsedBy(userNameSchema),
    );

  forUser(
    "add",
    "add a user; the password is asked for, or read from standard input",
    "users add admin",
    "users add on-call --role operator < password.txt",
  )
    .option(
      "--role <role>",
      "viewer, operator or admin (default: admin for the first user, then viewer)",
      parsedBy(roleSchema),
    )
    .action(async (name: string, flags: CommonFlags & { role?: Role }) => {
      const passwordHash = await hashPassword(await readPassword());
      await withServices(flags, async ({ db }) => {
        const isFirst = !(await hasUsers(db));
        const role = flags.role ?? (isFirst ? "admin" : "viewer");
        await addUser(db, { name, role, passwordHash, by: commandAuthor() });
        await writeLine(`Added ${name} as ${role}.${isFirst ? " From now on, everybody has to sign in." : ""}`);
      });
    });

  defineCommand(users, "list", "list the users", "users list --json")
    .option("--json", "print JSON")
    .action((flags: CommonFlags & { json?: boolean }) =>
      withServices(flags, async ({ db }) => {
        const users = await listUsers(db);
        const rows = users.map(({ name, role, signedInAt }) => [name, role, signedInAt ?? "never"]);
        const table = rows.length > 0 ? formatTable(["NAME", "ROLE", "SIGNED IN"], rows) : "No users yet.";
        await writeLine(flags.json ? JSON.stringify({ users }) : table);
      }),
    );

  forUser("remove", "remove a user, with their sessions and tokens", "users remove on-call").action(
    (name: string, flags: CommonFlags) =>
      withServices(flags, async ({ db }) => {
        await removeUser(db, { name, by: commandAuthor() });
        await writeLine(`Removed ${name}.`);
      }),
  );

  forUser("password", "set a user's password, and sign them out everywhere", "users password on-call").action(
    async (name: string, flags: CommonFlags) => {
      const passwordHash = await hashPassword(await readPassword());
      await withServices(flags, async ({ db }) => {
        await setPassword(db, { name, passwordHash, by: commandAuthor() });
        await writeLine(`Set the password of ${name}.`);
      });
    },
  );

  forUser("role", "change a user's role", "users role on-call operator")
    .argument("<role>", "viewer, operator or admin", parsedBy(roleSchema))
    .action((name: string, role: Role, flags: CommonFlags) =>
      withServices(flags, async ({ db }) => {
        await setRole(db, { name, role, by: commandAuthor() });
        await writeLine(`The role of ${name} is now ${role}.`);
      }),
    );
}
