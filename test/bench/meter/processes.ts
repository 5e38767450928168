// Reads Linux's accounts of running processes.
import { readFileSync } from "node:fs";

const MS_PER_TICK = 10;

function read(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

/** Of the process and all its children, living or ended. */
export function familyCpuMs(pid) {
  const ticks = read(pid, "stat").split(") ").at(-1).split(" ").slice(11, 15);
  const children = read(pid, `task/${pid}/children`).split(" ").filter(Boolean);
  return [...ticks.map((each) => each * MS_PER_TICK), ...children.map(familyCpuMs)].reduce((sum, ms) => sum + ms, 0);
}

const megabytes = (pid, name) => Number(new RegExp(`${name}:\\s*(\\d+)`).exec(read(pid, "status"))?.[1] ?? 0) / 1024;
export const residentMb = (pid) => megabytes(pid, "VmRSS");
export const peakResidentMb = (pid) => megabytes(pid, "VmHWM");
export const privateMb = (pid) => megabytes(pid, "RssAnon");
