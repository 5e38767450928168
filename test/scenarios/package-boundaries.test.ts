import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** Where a file lies, what it imports, and whether the architecture allows that. */
const CASES = [
  ["packages/core/src/url", "@crawldeck/db/connect", false],
  ["packages/core/src/url", "node:fs/promises", false],
  ["packages/core/src/fetch", "undici", true],
  ["packages/core/src/fetch", "@crawldeck/archive/digest", false],
  ["packages/db/src", "@crawldeck/core/model/day", true],
  ["packages/db/src", "@crawldeck/archive/digest", false],
  ["packages/jobs/src", "@crawldeck/db/connect", false],
  ["packages/archive/src", "drizzle-orm", false],
  ["packages/demo-shops/src", "@crawldeck/core/model/day", false],
  ["apps/api/src", "@crawldeck/db/domains/find", true],
  ["apps/api/src", "@crawldeck/worker/services", false],
  ["apps/api/src", "../../worker/src/services", false],
  ["apps/worker/src", "@crawldeck/api/router", false],
  ["apps/worker/src", "postgres", false],
  ["apps/web/src", "@crawldeck/api/router", true],
  ["apps/web/src", "@crawldeck/core/model/day", true],
  ["apps/web/src", "@crawldeck/core/extract/extract-page", false],
  ["apps/web/src", "@crawldeck/db/connect", false],
];

test("the linter refuses exactly the imports that the architecture forbids", () => {
  const folder = mkdtempSync(join(tmpdir(), "crawldeck-lint-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  copyFileSync(join(root, "biome.json"), join(folder, "biome.json"));
  const files = CASES.map(([place, source], index) => {
    const file = `${place}/case-${index}.ts`;
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), `import { thing } from "${source}";\n\nthing();\n`);
    return file;
  });
  const flags = ["--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = spawnSync(join(root, "node_modules/.bin/biome"), ["lint", ...flags], {
    cwd: folder,
    encoding: "utf8",
  });
  const refusals = stdout.split("\n").filter((line) => line.includes("noRestrictedImports"));
  const isAllowed = (file) => !refusals.some((line) => line.includes(file));
  expect(CASES.map(([place, source], index) => [place, source, isAllowed(files[index])])).toEqual(CASES);
});
