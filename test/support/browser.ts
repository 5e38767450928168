import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { chromium } from "playwright-core";
import { findChromium } from "./find-chromium";

const executablePath = findChromium();

export const hasChromium = Boolean(executablePath);

const UNUSED_FEATURES = [
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI", "WebUIReloadButton"],
  ...["PreloadTopChromeWebUI", "SpareRendererForSitePerProcess", "PaintHolding", "HttpsUpgrades", "MediaRouter"],
  ...["OptimizationHints", "NetworkTimeServiceQuerying", "AimEnabled", "PreconnectToSearch"],
];

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // The address bar's popups are pages too, and take a second to load. This list replaces Playwright's own.
  `--disable-features=${UNUSED_FEATURES}`,
];

const AXE_FILE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** Runs in the page. Archived pages are the shops' markup, in frames that run no script. */
async function findViolations() {
  const { violations } = await axe.run({ iframes: false, resultTypes: ["violations"] });
  const found = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 200)}\n${node.failureSummary}`),
    );
  return document.documentElement.scrollWidth > innerWidth ? [...found, "The page scrolls sideways."] : found;
}

/**
 * A page of the dashboard at `url`, in a real Chromium. `close`, which is given to `onFinished`, throws if the page
 * logged an error or asked another origin for anything.
 */
export async function openBrowser(
  url,
  onFinished,
  { width = 1440, height = 900, colorScheme = "light", scale = 1 } = {},
) {
  const browser = await chromium.launch({ executablePath, args: FLAGS });
  const context = await browser.newContext({
    baseURL: url,
    viewport: { width, height },
    deviceScaleFactor: scale,
    colorScheme,
    reducedMotion: "reduce",
  });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const problems = [];
  const tolerated = [];

  page.on(
    "console",
    (message) => message.type() === "error" && problems.push(`${message.text()} at ${message.location().url}`),
  );
  page.on("pageerror", (error) => problems.push(error.stack ?? error.message));
  context.on("request", (request) => {
    const { origin, protocol } = new URL(request.url());
    if (protocol.startsWith("http") && origin !== new URL(url).origin)
      problems.push(`A request left the origin: ${request.url()}`);
  });

  /** Waits until the screen has its heading and nothing on it is loading. */
  async function settled() {
    await page.waitForFunction(() => document.querySelector("h1") && !document.querySelector("[aria-busy=true]"));
  }

  /** Throws on a serious or critical axe violation, or when the page is wider than its window. */
  async function checkAccessibility() {
    await settled();
    if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(readFileSync(AXE_FILE, "utf8"));
    const found = await page.evaluate(findViolations);
    if (found.length > 0) throw new Error(`${page.url()} is not accessible:\n${found.join("\n")}`);
  }

  async function close() {
    const unexpected = problems.filter((problem) => !tolerated.some((pattern) => pattern.test(problem)));
    await browser.close();
    if (unexpected.length > 0) throw new Error(`The browser reported:\n${[...new Set(unexpected)].join("\n")}`);
  }
  onFinished?.(close);

  return {
    page,
    settled,
    checkAccessibility,
    close,
    async visit(path) {
      await page.goto(path);
      await settled();
    },
    /** Opens a screen as a link does, which costs a fraction of loading the dashboard again. */
    async goTo(path) {
      await page.evaluate((address) => window.next.router.push(address), path);
      await page.waitForURL(path, { waitUntil: "commit" });
      await settled();
    },
    /** For an error that the test provokes, such as the status 400 of a refused form. */
    tolerate: (pattern) => tolerated.push(pattern),
  };
}
