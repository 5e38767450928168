// `npm run bench` runs all of these; `npm run bench -- drift replay` runs those named.
const BENCHMARKS = [
  "extraction",
  "drift",
  "drift-judging",
  "screening",
  "replay",
  "repair",
  "dashboard",
  "export",
  "crawl",
  "frontier",
  "speed",
  "ingest",
  "render",
  "admission",
  "many-domains",
  "memory",
  "feed",
  "scale",
  "archive",
  "upgrade",
  "soak",
];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !BENCHMARKS.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose among: ${BENCHMARKS.join(", ")}.`);
  process.exit(2);
}
for (const name of asked.length > 0 ? asked : BENCHMARKS) {
  console.log(`\n# ${name}`);
  await (await import(`./${name}.ts`)).run();
}
