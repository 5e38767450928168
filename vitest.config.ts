import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Files that mostly wait take turns with files that keep a core busy, and the quick ones fill the end. */
const LONGEST = [
  /browser.demo/,
  /crawl-faults/,
  /own-crawlers/,
  /several-machines/,
  /crawl-politeness/,
  /browser.operator/,
  /outages/,
  /crawl-/,
  /browser/,
  /scenarios/,
];

class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) => [...LONGEST, /./].findIndex((pattern) => pattern.test(moduleId));
    return files.toSorted((a, b) => rank(a) - rank(b) || a.project.name.localeCompare(b.project.name));
  }
}

const SYSTEM = {
  isolate: false,
  // Each thread of each command loads and warms the extractor anew.
  env: { TEST_PARSE_THREADS: "1" },
  globalSetup: "test/support/shared-postgres.ts",
  testTimeout: 150_000,
  hookTimeout: 150_000,
};

export default defineConfig({
  test: {
    // Idle workers and open dashboards cost CPU by the second, so more files at once would make the run longer.
    maxWorkers: 3,
    maxConcurrency: 4,
    sequence: { sequencer: LongestFirst },
    reporters: ["default", "./test/support/closing-line.ts"],
    projects: [
      { test: { name: "unit", include: ["{apps,packages}/*/src/**/*.test.ts"], testTimeout: 60_000, isolate: false } },
      { test: { name: "corpus", include: ["test/corpus/**/*.test.ts"], testTimeout: 120_000, isolate: false } },
      { test: { ...SYSTEM, name: "system", include: ["test/scenarios/**/*.test.ts"] } },
      { test: { ...SYSTEM, name: "slow", include: ["test/{slow,browser}/**/*.test.ts"] } },
    ],
  },
});
