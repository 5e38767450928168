import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Most of a scenario's time is spent waiting on a shop's pace, so more files run at once than there are cores.
    maxWorkers: 3,
    maxConcurrency: 4,
    reporters: ["default", "./test/support/closing-line.ts"],
    projects: [
      { test: { name: "unit", include: ["{apps,packages}/*/src/**/*.test.ts"], testTimeout: 60_000, isolate: false } },
      { test: { name: "corpus", include: ["test/corpus/**/*.test.ts"], testTimeout: 120_000 } },
      {
        test: {
          name: "system",
          include: ["test/{scenarios,browser}/**/*.test.ts"],
          globalSetup: "test/support/shared-postgres.ts",
          testTimeout: 150_000,
          hookTimeout: 150_000,
        },
      },
    ],
  },
});
