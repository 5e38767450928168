import { messageOf } from "@crawldeck/model/input-error";
import { describeIssue } from "@crawldeck/model/parse-input";
import { type Command, InvalidArgumentError } from "commander";
import type * as z from "zod";

export interface CommonFlags {
  dataDir?: string;
}

/** A subcommand with an example in its help, whose action finds `dataDir` among its flags. */
export function defineCommand(
  parent: Command,
  usage: string,
  description: string,
  ...examples: [string, ...string[]]
): Command {
  return parent
    .command(usage)
    .description(description)
    .hook(
      "preAction",
      (_, command) => void command.setOptionValue("dataDir", command.optsWithGlobals<CommonFlags>().dataDir),
    )
    .addHelpText("after", `\nExample:\n${examples.map((example) => `  crawldeck ${example}`).join("\n")}`);
}

/** A commander parser that refuses, as wrong usage, what the schema refuses. */
export function parsedBy<Value>(schema: z.ZodType<Value>, convert: (text: string) => unknown = (text) => text) {
  return (text: string): Value => {
    const result = schema.safeParse(convert(text));
    if (!result.success) throw new InvalidArgumentError(`${describeIssue(result.error)}.`);
    return result.data;
  };
}

export function numberBy(schema: z.ZodType<number>) {
  return parsedBy(schema, (text) => (/^-?\d*\.?\d+$/.test(text) ? Number(text) : text));
}

/** A commander parser from a function that throws an InputError. */
export function asUsage<Value>(parse: (text: string) => Value) {
  return (text: string): Value => {
    try {
      return parse(text);
    } catch (error) {
      throw new InvalidArgumentError(messageOf(error));
    }
  };
}
