import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** These spend the longest waiting, so they start first and the quick files fill the cores meanwhile. */
const LONGEST = [/browser.demo/, /crawl-faults/, /browser.operator/, /crawl-/, /browser/, /scenarios/];

class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) => [...LONGEST, /./].findIndex((pattern) => pattern.test(moduleId));
    return files.toSorted((a, b) => rank(a) - rank(b) || a.project.name.localeCompare(b.project.name));
  }
}

export default defineConfig({
  test: {
    // Most of a scenario's time is spent waiting on a shop's pace, so more files run at once than there are cores.
    maxWorkers: 3,
    maxConcurrency: 4,
    sequence: { sequencer: LongestFirst },
    reporters: ["default", "./test/support/closing-line.ts"],
    projects: [
      { test: { name: "unit", include: ["{apps,packages}/*/src/**/*.test.ts"], testTimeout: 60_000, isolate: false } },
      { test: { name: "corpus", include: ["test/corpus/**/*.test.ts"], testTimeout: 120_000, isolate: false } },
      {
        test: {
          name: "system",
          include: ["test/{scenarios,browser}/**/*.test.ts"],
          isolate: false,
          globalSetup: "test/support/shared-postgres.ts",
          testTimeout: 150_000,
          hookTimeout: 150_000,
        },
      },
    ],
  },
});
