import type { DemoControl } from "@crawldeck/api/demo/control";
import type { CliServices } from "../with-services";

export function createDemo(_: CliServices): (DemoControl & { resume(): Promise<void>; close(): Promise<void> }) | null {
  return null;
}
