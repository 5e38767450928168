import type { Outputs } from "@/api/trpc";
import { formatCount, plural } from "@/format/number";
import { ButtonLink } from "@/ui/button";
import { Notice } from "@/ui/notice";

export function WorkerNotices({ overview: { workers, domains } }: { overview: Outputs["overview"] }) {
  if (workers.length === 0) {
    return (
      <Notice tone="bad" title="No worker is running">
        Nothing is fetched, judged or sent until one starts. Run <code>crawldeck worker</code> or{" "}
        <code>crawldeck up</code>.
      </Notice>
    );
  }
  const inline = workers.filter((worker) => worker.poolFault !== null);
  const slots = workers.reduce((sum, worker) => sum + worker.turnSlots, 0);

  return (
    <>
      {inline.length > 0 && (
        <Notice tone="warn" title={`Parsing runs inline on ${plural(inline.length, "worker")}`}>
          No page is lost, but the crawl is slower until the parse pool comes back. The cause: {inline[0]?.poolFault}
        </Notice>
      )}
      {domains.waitingForSlot > 0 && (
        <Notice
          tone="warn"
          title={`${plural(domains.waitingForSlot, "domain")} waiting for a slot`}
          actions={<ButtonLink href="/domains?show=slot">Show them</ButtonLink>}
        >
          Every slot is taken ({formatCount(slots)}). Start another worker to crawl more domains at once.
        </Notice>
      )}
    </>
  );
}
