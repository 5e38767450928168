import { noteSchema, versionSchema } from "@crawldeck/api/rules/inputs";
import { parseDomain } from "@crawldeck/core/url/domain-of";
import { ensureDomain } from "@crawldeck/db/domains/ensure";
import { findDomain, requireDomain } from "@crawldeck/db/domains/find";
import { findRules, listRuleVersions } from "@crawldeck/db/rules/find";
import { publishRules, rollBackRules } from "@crawldeck/db/rules/publish";
import { NotFoundError } from "@crawldeck/model/input-error";
import { formatRules } from "@crawldeck/model/rules";
import { refuseDoubtful, reviewRollBack, reviewRules } from "@crawldeck/pipeline/replay/review-rules";
import type { Command } from "commander";
import { auditedCommand } from "../access/record-command";
import { type CommonFlags, defineCommand, numberBy, parsedBy } from "../define-command";
import { formatTable, printable, writeLine } from "../output";
import { userName } from "../settings";
import { withServices } from "../with-services";
import { readRulesFile } from "./read-rules-file";
import { addSuggestCommand } from "./suggest-command";

type Flags = CommonFlags & { note?: string; force?: boolean; json?: boolean };

export function addRulesCommands(program: Command): void {
  const rules = defineCommand(
    program,
    "rules",
    "publish, list and suggest a domain's extraction rules",
    "rules set shop.example rules.yaml",
  );
  const version = numberBy(versionSchema);
  const note = ["--note <text>", "why, for the history", parsedBy(noteSchema)] as const;
  const force = ["--force", "publish although the values on archived pages do not fit the last known ones"] as const;

  defineCommand(
    rules,
    "set <domain> <file>",
    "publish a JSON or YAML file as the next version",
    "rules set shop.example rules.yaml",
  )
    .option(...note)
    .option(...force)
    .action(async (input: string, file: string, flags: Flags) => {
      const [name, checked] = [parseDomain(input), await readRulesFile(file)];
      await withServices(flags, async (services) => {
        const { db } = services;
        const { note, force } = flags;
        const domain = await findDomain(db, name);
        const concerns = domain && !force ? await reviewRules(services, domain, checked) : [];
        refuseDoubtful(concerns, "add --force");
        const published = await auditedCommand(
          db,
          (version) => ({ action: "rules.publish", target: name, details: { version, note } }),
          async (tx) => publishRules(tx, (await ensureDomain(tx, name)).id, checked, { author: userName(), note }),
        );
        await writeLine(`Published version ${published} of the rules for ${name}.`);
        for (const { text } of concerns) await writeLine(printable(text));
      });
    });

  defineCommand(
    rules,
    "show <domain>",
    "print the current rules, or an earlier version, as JSON",
    "rules show shop.example 2",
  )
    .argument("[version]", "an earlier version", version)
    .action((name: string, wanted: number | undefined, flags: Flags) =>
      withServices(flags, async ({ db }) => {
        const domain = await requireDomain(db, name);
        const found = await findRules(db, domain.id, wanted ?? domain.rulesVersion);
        if (!found && wanted !== undefined) throw new NotFoundError(`${domain.name} has no rules version ${wanted}.`);
        await writeLine(formatRules(found ?? { fields: {} }));
      }),
    );

  defineCommand(rules, "history <domain>", "list the versions, newest first", "rules history shop.example")
    .option("--json", "print them as JSON, with their rules")
    .action((name: string, flags: Flags) =>
      withServices(flags, async ({ db }) => {
        const versions = await listRuleVersions(db, (await requireDomain(db, name)).id);
        const rows = versions.map((each) => [each.version, each.createdAt.toISOString(), each.author, each.note ?? ""]);
        const table = rows.length > 0 ? formatTable(["VERSION", "PUBLISHED", "AUTHOR", "NOTE"], rows) : "No rules yet.";
        await writeLine(flags.json ? JSON.stringify({ versions }) : table);
      }),
    );

  defineCommand(rules, "rollback <domain>", "publish an earlier version again", "rules rollback shop.example 2")
    .argument("<version>", "the version to go back to; 0 is no rules", version)
    .option(...note)
    .option(...force)
    .action((name: string, wanted: number, flags: Flags) =>
      withServices(flags, async (services) => {
        const { db } = services;
        const domain = await requireDomain(db, name);
        const concerns = flags.force ? [] : await reviewRollBack(services, domain, wanted);
        refuseDoubtful(concerns, "add --force");
        const change = {
          action: "rules.rollBack",
          target: domain.name,
          details: { version: wanted, note: flags.note },
        };
        const published = await auditedCommand(db, change, (tx) =>
          rollBackRules(tx, domain.id, wanted, { author: userName(), note: flags.note }),
        );
        await writeLine(`Published version ${published} of the rules for ${domain.name}, equal to version ${wanted}.`);
        for (const { kind, text } of concerns) if (kind !== "untested") await writeLine(printable(text));
      }),
    );

  addSuggestCommand(rules);
}
