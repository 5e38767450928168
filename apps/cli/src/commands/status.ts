import { listDomainStatus } from "@crawldeck/db/domains/list-status";
import { requireTagged } from "@crawldeck/db/domains/tags";
import { typedTagSchema } from "@crawldeck/model/tags";
import type { Command } from "commander";
import { describeState } from "../crawl/describe-state";
import { type CommonFlags, defineCommand, parsedBy } from "../define-command";
import { formatTable, writeLine } from "../output";
import { withServices } from "../with-services";

export function addStatusCommand(program: Command): void {
  defineCommand(program, "status", "show each domain's queue, breaker and counts", "status --json")
    .option("--json", "print JSON")
    .option("--tag <tag>", "only the domains with this tag", parsedBy(typedTagSchema))
    .action((flags: CommonFlags & { json?: boolean; tag?: string }) =>
      withServices(flags, async ({ db }) => {
        const statuses = await listDomainStatus(db, await requireTagged(db, flags.tag));
        const domains = statuses.map(({ domain, tags, state, queue, breaker, pages, totals }) => ({
          domain,
          tags,
          state: state.kind,
          detail: describeState(state),
          queue,
          breaker: { state: breaker.state },
          pages,
          totals,
        }));
        if (flags.json) return writeLine(JSON.stringify({ domains }));
        if (domains.length === 0) return console.error("There are no domains yet. Start with: crawldeck crawl URL");
        const rows = domains.map(({ domain, state, queue, breaker, pages, detail }) => {
          const crawl = [queue.depth, queue.cap, queue.deferred, breaker.state, pages.fetched, pages.failed];
          return [domain, ...crawl.map((cell) => (state === "supplied" ? "" : cell)), detail];
        });
        await writeLine(
          formatTable(["Domain", "Queue", "Cap", "Deferred", "Breaker", "Fetched", "Failed", "State"], rows),
        );
      }),
    );
}
