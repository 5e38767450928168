// The process that owns a data directory's embedded PostgreSQL. It prints one line: "ready", "busy" or the failure.
import { codeOf } from "@crawldeck/core/model/error-code";
import { messageOf } from "@crawldeck/core/model/input-error";
import { lock } from "proper-lockfile";
import { keepServer } from "./postgres/keep-server";
import { layoutOf } from "./postgres/layout";

const layout = layoutOf(process.argv[2] ?? ".");
process.stdout.on("error", () => {});

try {
  // A lock goes stale when the machine sleeps. PostgreSQL's own lock file still keeps a second server out.
  await lock(layout.root, { stale: 5000, update: 1000, onCompromised: () => {} });
  await keepServer(layout, () => console.log("ready"));
} catch (error) {
  const isBusy = codeOf(error) === "ELOCKED";
  console.log(isBusy ? "busy" : messageOf(error));
}
process.exit();
