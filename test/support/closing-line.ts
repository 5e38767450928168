import { hasClusterServers } from "./cluster/servers";
import { hasCorpus } from "./corpus";
import { findChromium } from "./find-chromium";
import { findPython } from "./find-python";

/** A Vitest reporter that says what was left out, and ends the run with one plain line of counts. */
export default class ClosingLine {
  onTestRunEnd(modules, unhandledErrors) {
    const states = modules.flatMap((module) => [...module.children.allTests()].map((each) => each.result().state));
    const count = (state) => states.filter((each) => each === state).length;
    const suites = modules.flatMap((module) => [module, ...module.children.allSuites()]);
    const brokenSuites = suites.filter((suite) => suite.errors().length > 0).length;
    const notes = [
      !hasCorpus && "No corpus (set CRAWLDECK_CORPUS): the tests on public pages and conformance cases were skipped.",
      !findChromium() && "No Chromium on PATH or in CRAWLDECK_CHROMIUM: the browser tests were skipped.",
      !findPython("scrapy") && "No Scrapy in python3 or in CRAWLDECK_PYTHON: the tests of its adapter were skipped.",
      !hasClusterServers && "No redis-server or weed (SeaweedFS) on PATH: the tests on several machines were skipped.",
    ];
    const skipped = count("skipped") > 0 ? `, ${count("skipped")} skipped` : "";
    const line = `${count("passed")} passed, ${count("failed") + brokenSuites + unhandledErrors.length} failed${skipped}`;
    process.once("exit", () => console.log([...notes.filter(Boolean), line].join("\n")));
  }
}
