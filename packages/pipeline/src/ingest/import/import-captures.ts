import type { WholeCapture } from "@crawldeck/archive/capture";
import type { WarcItem } from "@crawldeck/archive/warc/read-warc";
import { parseHttpUrl } from "@crawldeck/core/url/parse-http-url";
import { ensureDomain } from "@crawldeck/db/domains/ensure";
import { DAY_MS } from "@crawldeck/model/day";
import type { Services } from "../../services";
import { type Classified, classify, FIRST_WEB_PAGE_MS } from "./classify";
import { importBatch } from "./import-batch";
import { addOutcome, emptyReport, type ImportOptions, type ImportReport } from "./import-report";
import { type Revisit, resolveRevisit } from "./resolve-revisit";

const BATCH_CAPTURES = 250;
const BATCH_BYTES = 16 * 2 ** 20;

/**
 * Takes responses into the archive and the history at their own dates, under each domain's present rules.
 * It starts no crawl, and leaves drift to the caller. What is there already is left out, so it can be run again.
 */
export async function importCaptures(
  services: Services,
  items: AsyncIterable<WarcItem> | Iterable<WarcItem>,
  options: ImportOptions = {},
): Promise<ImportReport> {
  const run = new Import(services, options);
  for await (const item of items) {
    if (options.signal?.aborted) return run.report;
    await run.take(item);
  }
  await run.finish();
  return run.report;
}

class Import {
  readonly report = emptyReport();
  private readonly waiting = new Map<string, Classified[]>();
  private size = { captures: 0, bytes: 0 };
  private revisits: Revisit[] = [];
  /** Revisits whose original may still come, in a later record or file. */
  private readonly orphans: Revisit[] = [];

  constructor(
    private readonly services: Services,
    private readonly options: ImportOptions,
  ) {}

  async take(item: WarcItem): Promise<void> {
    if (item.kind === "skipped") this.report.skipped += 1;
    else if (item.kind === "damaged") this.lose(item.where, item.reason);
    else if (item.kind === "revisit") this.revisits.push(item);
    else if (item.capture.status !== 304) await this.add(item.capture);
    else {
      const { url, fetchedAt } = item.capture;
      this.revisits.push({ kind: "revisit", url, fetchedAt, refersToUrl: null, refersToDate: null });
    }
    if (this.revisits.length >= BATCH_CAPTURES) this.orphans.push(...(await this.settleRevisits()));
  }

  async finish(): Promise<void> {
    this.revisits = this.orphans.concat(this.revisits);
    this.report.unresolved = (await this.settleRevisits()).length;
    await this.flush();
  }

  private async add(capture: WholeCapture): Promise<void> {
    const domain = parseHttpUrl(capture.url)?.host;
    const ms = capture.fetchedAt.getTime();
    if (!domain) return this.lose(capture.url, "its URL is not a usable http or https address");
    // A capture from the future would stay its product's current one.
    if (!(ms >= FIRST_WEB_PAGE_MS && ms <= Date.now() + DAY_MS)) {
      return this.lose(capture.url, `its date, ${capture.fetchedAt.toJSON()}, cannot be that of a fetch`);
    }
    const response = classify(capture);
    if (!response) return this.take({ kind: "skipped", type: "response" });

    this.waiting.set(domain, [...(this.waiting.get(domain) ?? []), response]);
    this.size.captures += 1;
    for (const { body } of [capture, ...(capture.parts ?? [])]) this.size.bytes += body.length;
    if (this.size.captures >= BATCH_CAPTURES || this.size.bytes >= BATCH_BYTES) await this.flush();
  }

  private async flush(): Promise<void> {
    const batches = [...this.waiting];
    this.waiting.clear();
    this.size = { captures: 0, bytes: 0 };
    const { services, report } = this;
    await Promise.all(
      batches.map(async ([name, batch]) => {
        const domain = await ensureDomain(services.db, name);
        if (!report.domainIds.includes(domain.id)) report.domainIds.push(domain.id);
        for (const outcome of await importBatch(services, domain, batch)) addOutcome(report, outcome);
      }),
    );
    this.options.onProgress?.(this.report);
  }

  /** Returns those whose original is not stored. */
  private async settleRevisits(): Promise<Revisit[]> {
    await this.flush();
    const orphans: Revisit[] = [];
    for (const revisit of this.revisits.splice(0)) {
      const capture = await resolveRevisit(this.services, revisit);
      if (capture) await this.add(capture);
      else orphans.push(revisit);
    }
    return orphans;
  }

  private lose(where: string, reason: string): void {
    this.report.damaged += 1;
    this.options.onProblem?.(where, reason);
  }
}
