// Preloaded into a measured Node process. At its exit, writes what it used to METER_FILE.
const { readFileSync, writeFileSync } = require("node:fs");
const { monitorEventLoopDelay } = require("node:perf_hooks");
const { isMainThread } = require("node:worker_threads");

const RESOLUTION_MS = 5;

if (isMainThread) {
  const delay = monitorEventLoopDelay({ resolution: RESOLUTION_MS });
  delay.enable();
  process.on("exit", () => {
    const { userCPUTime, systemCPUTime } = process.resourceUsage();
    const used = {
      cpuMs: (userCPUTime + systemCPUTime) / 1000,
      // Not maxRSS, which starts at the size of the process that forked this one.
      peakMb: /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1] / 1024,
      // The histogram holds whole intervals, the timer's own wait included.
      loopDelayMs: delay.percentile(99) / 1e6 - RESOLUTION_MS,
    };
    writeFileSync(process.env.METER_FILE, JSON.stringify(used));
  });
}
