import { fileURLToPath } from "node:url";

// src/ and dist/ are equally deep, so these hold in the checkout, in the bundle and in the package.
const at = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export const SHIPPED = {
  parseThread: at("../dist/parse-thread.js"),
  postgresKeeper: at("../dist/postgres-keeper.js"),
  web: at("../../web/out"),
  migrations: at("../../../packages/db/migrations"),
};
