import { spawnSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** Where a file lies, what it imports, and whether the architecture allows that. */
const CASES: [place: string, name: string, source: string, isAllowed: boolean][] = [
  ["packages/model/src", "thing", "@crawldeck/core/url/url-key", false],
  ["packages/model/src", "thing", "node:crypto", false],
  ["packages/core/src", "thing", "@crawldeck/model/day", true],
  ["packages/core/src", "thing", "@crawldeck/extract/extract-page", false],
  ["packages/core/src", "thing", "@crawldeck/db/connect", false],
  ["packages/core/src", "thing", "undici", false],
  ["packages/extract/src", "thing", "@crawldeck/core/url/url-key", false],
  ["packages/extract/src", "thing", "node:fs/promises", false],
  ["packages/db/src", "thing", "@crawldeck/model/day", true],
  ["packages/db/src", "urlKey", "@crawldeck/core/url/url-key", true],
  ["packages/db/src", "type Band", "@crawldeck/core/drift/band", true],
  ["packages/db/src", "bandOf", "@crawldeck/core/drift/band", false],
  ["packages/db/src", "REOPEN_WITHIN_MS", "@crawldeck/core/drift/incidents", false],
  ["packages/db/src", "Governor", "@crawldeck/core/politeness/governor", false],
  ["packages/db/src", "thing", "@crawldeck/archive/digest", false],
  ["packages/db/src", "thing", "@crawldeck/pipeline/services", false],
  ["packages/fetch/src", "thing", "undici", true],
  ["packages/fetch/src", "thing", "@crawldeck/archive/digest", false],
  ["packages/jobs/src", "thing", "@crawldeck/db/connect", false],
  ["packages/archive/src", "thing", "drizzle-orm", false],
  ["packages/pipeline/src", "thing", "@crawldeck/db/connect", true],
  ["packages/pipeline/src", "thing", "drizzle-orm", false],
  ["packages/pipeline/src", "thing", "@crawldeck/api/router", false],
  ["packages/demo-shops/src", "thing", "@crawldeck/model/day", false],
  ["apps/api/src", "thing", "@crawldeck/pipeline/services", true],
  ["apps/api/src", "thing", "@crawldeck/db/domains/find", true],
  ["apps/api/src", "thing", "@crawldeck/worker/start-worker", false],
  ["apps/api/src", "thing", "../../worker/src/start-worker", false],
  ["apps/worker/src", "thing", "@crawldeck/api/router", false],
  ["apps/worker/src", "thing", "postgres", false],
  ["apps/cli/src", "thing", "@crawldeck/worker/start-worker", true],
  ["apps/web/src", "thing", "@crawldeck/api/router", true],
  ["apps/web/src", "thing", "@crawldeck/model/day", true],
  ["apps/web/src", "thing", "@crawldeck/core/url/url-key", false],
  ["apps/web/src", "thing", "@crawldeck/db/connect", false],
];

test("the linter refuses exactly the imports that the architecture forbids", () => {
  const folder = mkdtempSync(join(tmpdir(), "crawldeck-lint-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  copyFileSync(join(root, "biome.json"), join(folder, "biome.json"));
  const files = CASES.map(([place, name, source], index) => {
    const file = `${place}/case-${index}.ts`;
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), `import { ${name} } from "${source}";\n`);
    return file;
  });
  const flags = ["--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = spawnSync(join(root, "node_modules/.bin/biome"), ["lint", ...flags], {
    cwd: folder,
    encoding: "utf8",
  });
  const refusals = stdout.split("\n").filter((line) => line.includes("noRestrictedImports"));
  const isAllowed = (file) => !refusals.some((line) => line.includes(file));
  expect(CASES.map(([place, name, source], index) => [place, name, source, isAllowed(files[index])])).toEqual(CASES);
});

test("a workspace exports exactly the modules that others import", () => {
  const read = (...path: string[]) => readFileSync(join(root, ...path), "utf8");
  const sourcesIn = (folder: string): string[] =>
    readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return entry.name === "node_modules" ? [] : sourcesIn(path);
      return /\.(tsx?|mjs)$/.test(path) && join(root, path) !== fileURLToPath(import.meta.url) ? [path] : [];
    });
  const workspaces = ["apps", "packages"]
    .flatMap((group) => readdirSync(join(root, group)).map((name) => join(group, name)))
    .filter((folder) => existsSync(join(root, folder, "package.json")));

  const imported = ["test", "scripts", ...workspaces.map((folder) => join(folder, "src"))]
    .flatMap(sourcesIn)
    .flatMap((file) => read(file).match(/(?<=")@crawldeck\/[\w-]+\/[\w/-]+(?=")/g) ?? []);
  const listed = workspaces.flatMap((folder) => {
    const { name, exports = {} } = JSON.parse(read(folder, "package.json"));
    return Object.keys(exports).map((path) => name + path.slice(1));
  });
  expect(listed.sort()).toEqual([...new Set(imported)].sort());
});
