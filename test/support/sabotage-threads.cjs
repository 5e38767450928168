// Preloaded into a command under test, to break its real parse threads from within.
const { existsSync } = require("node:fs");
const { isMainThread, parentPort } = require("node:worker_threads");

function dieOnDemand() {
  if (process.env.SABOTAGE_FILE && existsSync(process.env.SABOTAGE_FILE)) process.exit(1);
}

if (!isMainThread) {
  dieOnDemand();
  setInterval(dieOnDemand, 20);
  // Piscina's first message brings the port on which tasks arrive.
  const on = parentPort.on.bind(parentPort);
  parentPort.on = (name, listener) =>
    on(name, (startup) => {
      startup.port?.on("message", ({ task }) => {
        while (task?.some(({ input }) => input?.body && Buffer.from(input.body).includes("hang the thread")));
      });
      listener(startup);
    });
}
