import { plural } from "@/format/number";
import type { DomainRow } from "./status";

const HEIGHT = 24;
const STEP_WIDTH = 5;

/** A domain's latest requests as small bars, with the failed part on top. */
export function Trend({ trend: { steps, bars } }: Pick<DomainRow, "trend">) {
  const most = Math.max(...bars.map(({ requests }) => requests));
  const total = bars.reduce((sum, { requests }) => sum + requests, 0);
  const failed = Math.round(bars.reduce((sum, { requests, share }) => sum + requests * (1 - (share ?? 1)), 0));
  return (
    <svg role="img" width={steps * STEP_WIDTH} height={HEIGHT} className="border-b">
      <title>{`${plural(total, "request")}, ${failed} failed`}</title>
      {bars.map(({ step, requests, share }) => {
        const height = Math.max(3, (requests / most) * HEIGHT);
        const box = { x: step * STEP_WIDTH, y: HEIGHT - height, width: STEP_WIDTH - 1.5 };
        return (
          <g key={step}>
            <rect {...box} height={height} className="fill-chart-1/55" />
            <rect {...box} height={height * (1 - (share ?? 1))} className="fill-bad" />
          </g>
        );
      })}
    </svg>
  );
}
