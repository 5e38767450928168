// The process that owns a data directory's embedded PostgreSQL. It prints one line: "listening", "busy" or the failure.
import { codeOf } from "@crawldeck/model/error-code";
import { InputError, messageOf } from "@crawldeck/model/input-error";
import { lock } from "proper-lockfile";
import { keepServer } from "./postgres/keep-server";
import { layoutOf } from "./postgres/layout";

const layout = layoutOf(process.argv[2] ?? ".");
process.stdout.on("error", () => {});

try {
  // A lock goes stale when the machine sleeps. PostgreSQL's own lock file still keeps a second server out.
  await lock(layout.root, { stale: 5000, update: 1000, onCompromised: () => {} });
  await keepServer(layout, () => console.log("listening"));
} catch (error) {
  if (codeOf(error) === "ELOCKED") console.log("busy");
  else if (error instanceof InputError) console.log(error.message);
  else console.log(`The embedded PostgreSQL in ${layout.root} did not start (${messageOf(error)}).`);
}
process.exit();
