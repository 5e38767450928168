import { parseHttpUrl } from "@crawldeck/core/url/parse-http-url";
import { EXTRACTOR_VERSION } from "@crawldeck/extract/version";
import { messageOf } from "@crawldeck/model/input-error";
import type { Rules } from "@crawldeck/model/rules";
import type { ParsePool } from "@crawldeck/pipeline/pool/create-pool";
import type { Command } from "commander";
import * as z from "zod";
import { type CommonFlags, defineCommand, parsedBy } from "../define-command";
import { type FilePage, readPages } from "../extract/read-pages";
import { printable, writeLine } from "../output";
import { readRulesFile } from "../rules/read-rules-file";
import { readSettings } from "../settings";
import { createLog, createParsePool } from "../with-services";

const PAGES_AHEAD = 8;
const urlSchema = z.string().refine((text) => parseHttpUrl(text) !== null, "It must begin with http:// or https://");

export function addExtractCommand(program: Command): void {
  defineCommand(
    program,
    "extract <files...>",
    "print one JSON line for each HTML file, or each HTML response in a WARC file",
    "extract lamp.html --url https://shop.example/p/lamp",
  )
    .option(
      "--url <url>",
      "where an HTML file came from; it picks the variant and completes image addresses",
      parsedBy(urlSchema),
    )
    .option("--rules <file>", "extraction rules, in JSON or YAML")
    .action(extractFiles);
}

/** A file that cannot be read is named, and the others are still extracted. */
async function extractFiles(files: string[], flags: CommonFlags & { url?: string; rules?: string }): Promise<void> {
  const rules = flags.rules === undefined ? null : await readRulesFile(flags.rules);
  const settings = readSettings(flags);
  const pool = createParsePool(settings, createLog(settings));
  const ahead: Promise<Outcome>[] = [];

  async function report(outcome: Outcome): Promise<void> {
    if ("line" in outcome) return writeLine(outcome.line);
    console.error(`crawldeck: ${printable(outcome.problem)}`);
    process.exitCode = 1;
  }
  for (const file of files) {
    for await (const page of readPages(file, flags.url)) {
      ahead.push(extract(pool, page, rules));
      for (const oldest of ahead.splice(0, ahead.length - PAGES_AHEAD)) await report(await oldest);
    }
  }
  for (const outcome of ahead) await report(await outcome);
  await pool.close();
}

type Outcome = { line: string } | { problem: string };

async function extract(pool: ParsePool, page: FilePage, rules: Rules | null): Promise<Outcome> {
  if (page.kind === "problem") return { problem: page.message };
  const { url, observedAt, body, contentType, parts } = page;
  const fetchedAt = new Date(observedAt ?? Date.now());
  try {
    const { product, sources, rejected } = page.isErrorPage
      ? { product: null, sources: {}, rejected: [] }
      : (await pool.run("analysePage", { body, contentType, url, parts, rules, fetchedAt })).value;
    const domain = parseHttpUrl(url)?.host ?? null;
    return {
      line: JSON.stringify({
        url,
        domain,
        observedAt,
        product,
        sources,
        rejected,
        extractorVersion: EXTRACTOR_VERSION,
      }),
    };
  } catch (error) {
    return { problem: `${url}: ${messageOf(error)}.` };
  }
}
