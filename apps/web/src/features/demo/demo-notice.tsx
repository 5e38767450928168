import { useQuery } from "@tanstack/react-query";
import { trpc } from "@/api/trpc";
import { Meter } from "@/ui/meter";
import { Notice } from "@/ui/notice";
import { LoadDemoButton } from "./load-demo-button";

/** Shown while the demo's history loads, and when it could not. */
export function DemoNotice() {
  const status = useQuery(trpc.demo.status.queryOptions()).data;
  if (status?.state === "failed") {
    return (
      <Notice tone="bad" title="The demo shops could not be loaded" actions={<LoadDemoButton />}>
        {status.error}
      </Notice>
    );
  }
  if (status?.state !== "loading") return null;
  const { done, total } = status.progress;
  return (
    <Notice tone="accent" title="Loading the demo shops' history">
      <span className="tabular-nums">
        {done} of {total} days
      </span>{" "}
      have passed through the archive, the extractor and the drift detector.
      <Meter label="Demo history loaded" value={done} max={total} className="mt-2 bg-surface" />
    </Notice>
  );
}
