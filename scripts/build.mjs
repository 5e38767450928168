import { pnpm } from "./pnpm.mjs";

pnpm(["install", "--frozen-lockfile", "--prefer-offline", "--reporter=append-only"]);
pnpm(["exec", "turbo", "run", "build", "--output-logs=errors-only"]);
