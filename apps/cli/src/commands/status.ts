import { listDomainStatus } from "@crawldeck/db/domains/list-status";
import type { Command } from "commander";
import { describeState } from "../crawl/describe-state";
import { type CommonFlags, defineCommand } from "../define-command";
import { formatTable, writeLine } from "../output";
import { withServices } from "../with-services";

export function addStatusCommand(program: Command): void {
  defineCommand(program, "status", "show each domain's queue, breaker and counts", "status --json")
    .option("--json", "print JSON")
    .action((flags: CommonFlags & { json?: boolean }) =>
      withServices(flags, async ({ db }) => {
        const domains = (await listDomainStatus(db)).map(({ domain, state, queue, breaker, pages, totals }) => ({
          domain,
          state: state.kind,
          detail: describeState(state),
          queue,
          breaker: { state: breaker.state },
          pages,
          totals,
        }));
        if (flags.json) return writeLine(JSON.stringify({ domains }));
        if (domains.length === 0) return console.error("There are no domains yet. Start with: crawldeck crawl URL");
        const rows = domains.map(({ domain, queue, breaker, pages, detail }) => [
          domain,
          queue.depth,
          queue.cap,
          queue.deferred,
          breaker.state,
          pages.fetched,
          pages.failed,
          detail,
        ]);
        await writeLine(
          formatTable(["Domain", "Queue", "Cap", "Deferred", "Breaker", "Fetched", "Failed", "State"], rows),
        );
      }),
    );
}
