import { readFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = (/** @type {string} */ path) => fileURLToPath(new URL(path, import.meta.url));
const shipped = JSON.parse(readFileSync(here("../../package.json"), "utf8"));

/** @type {import("esbuild").BuildOptions} */
export const bundle = {
  entryPoints: ["crawldeck", "parse-thread", "postgres-keeper"].map((name) => here(`src/${name}.ts`)),
  outdir: here("dist"),
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // The root's dependencies read files of their own at run time, so they are installed and not bundled.
  external: Object.keys(shipped.dependencies),
  // Bundled CommonJS libraries still call require for Node's own modules.
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
  },
  logLevel: "warning",
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  rmSync(here("dist"), { recursive: true, force: true });
  await build(bundle);
}
