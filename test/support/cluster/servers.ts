import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { chmod, mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { until } from "../until";

const isOnPath = (name) => (process.env.PATH ?? "").split(delimiter).some((dir) => existsSync(join(dir, name)));

// Debian keeps it in a folder that is not on an ordinary user's PATH.
const PGBOUNCER = isOnPath("pgbouncer") ? "pgbouncer" : ["/usr/sbin/pgbouncer"].find(existsSync);
export const hasPgBouncer = PGBOUNCER !== undefined;

export const hasClusterServers = ["redis-server", "redis-cli", "weed"].every(isOnPath);

async function freePorts(count) {
  const probes = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(probes.map((probe) => once(probe, "listening")));
  const ports = probes.map((probe) => probe.address().port);
  await Promise.all(probes.map((probe) => once(probe.close(), "close")));
  return ports;
}

/** Runs a server in a folder of its own until `isReady` says so. */
async function runServer(onFinished, program, argsIn, isReady) {
  const dir = await mkdtemp(join(tmpdir(), `crawldeck-test-${basename(program)}-`));
  const child = spawn(program, await argsIn(dir), { cwd: dir, stdio: ["ignore", "pipe", "pipe"] });
  const ended = once(child, "exit");
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (log += text));
  onFinished(async () => {
    child.kill("SIGKILL");
    await ended;
    await rm(dir, { recursive: true, force: true });
  });
  await until(`${program} is ready`, () => {
    if (child.exitCode !== null) throw new Error(`${program} ended: ${log}`);
    return isReady(log);
  });
}

export async function startRedis(onFinished) {
  const [port] = await freePorts(1);
  const password = "redis-secret";
  const args = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", "--requirepass", password];
  // As on most hosted services. BullMQ warns of it.
  args.push("--maxmemory-policy", "volatile-lru");
  await runServer(
    onFinished,
    "redis-server",
    () => args,
    (log) => log.includes("Ready to accept"),
  );
  const env = { ...process.env, REDISCLI_AUTH: password };
  return {
    port,
    password,
    command: (...words) =>
      execFileSync("redis-cli", ["-h", "127.0.0.1", "-p", `${port}`, ...words], { env, encoding: "utf8" }).trim(),
  };
}

/** PgBouncer before a database, as it comes but for `settings`. Returns the URL that leads through it. */
export async function startPgBouncer(onFinished, databaseUrl, settings) {
  const [port] = await freePorts(1);
  const url = new URL(databaseUrl);
  async function argsIn(dir) {
    const own = { listen_addr: "127.0.0.1", listen_port: port, unix_socket_dir: "", auth_file: join(dir, "users") };
    const lines = Object.entries({ ...own, ...settings }).map(([name, value]) => `${name} = ${value}`);
    await writeFile(own.auth_file, `"${url.username}" "${url.password}"\n`);
    await writeFile(
      join(dir, "ini"),
      `[databases]\n* = host=127.0.0.1 port=${url.port}\n[pgbouncer]\n${lines.join("\n")}\n`,
    );
    await chmod(dir, 0o755);
    return [...(process.getuid() === 0 ? ["-u", "nobody"] : []), join(dir, "ini")];
  }
  await runServer(onFinished, PGBOUNCER, argsIn, (log) => log.includes("process up"));
  return Object.assign(new URL(url), { port }).href;
}

/** SeaweedFS's S3 gateway, with one empty bucket. */
export async function startSeaweed(onFinished) {
  const credentials = { accessKeyId: "crawler", secretAccessKey: "bucket-secret" };
  const bucket = "captures";
  const flags = ["s3", "filer", "master", "volume"].flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);
  const ports = await freePorts(flags.length);
  const [port, , filerPort] = ports;
  async function argsIn(dir) {
    const keys = { accessKey: credentials.accessKeyId, secretKey: credentials.secretAccessKey };
    const identity = { name: "crawler", credentials: [keys], actions: ["Read", "Write", "List"] };
    await writeFile(join(dir, "s3.json"), JSON.stringify({ identities: [identity] }));
    return [
      ...["server", `-dir=${dir}`, "-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false"],
      ...["-master.peers=none", "-master.volumeSizeLimitMB=64", "-volume.max=40", "-volume.minFreeSpace=0"],
      ...["-s3", `-s3.config=${dir}/s3.json`, "-s3.port.iceberg=0"],
      ...[`-s3.localSocket=${dir}/s3.sock`, `-filer.localSocket=${dir}/filer.sock`],
      ...flags.map((flag, index) => `-${flag}=${ports[index]}`),
    ];
  }
  const answers = (url, init) =>
    fetch(url, init).then(
      ({ ok }) => ok,
      () => false,
    );
  await runServer(onFinished, "weed", argsIn, () => answers(`http://127.0.0.1:${port}/status`));
  // To SeaweedFS a bucket is a folder of its filer. The first file makes it.
  const firstFile = `http://127.0.0.1:${filerPort}/buckets/${bucket}/first`;
  await until("the bucket can be written", () => answers(firstFile, { method: "PUT", body: "first" }));
  return { port, bucket, credentials };
}
