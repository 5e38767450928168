import type { Reply } from "./reply";
import type { OutageSchedule } from "./shop-definition";

const RETRY_AFTER_SECONDS = 5;

function notice(status: number, title: string, content: string, headers: Record<string, string> = {}): Reply {
  const page = `<!doctype html>\n<html lang="en"><head><title>${title}</title></head><body>${content}</body></html>\n`;
  return {
    status,
    headers: { "content-type": "text/html; charset=utf-8", "cache-control": "no-store", ...headers },
    body: Buffer.from(page),
  };
}

export const SERVER_ERROR = notice(500, "Internal Server Error", "<h1>Something went wrong on our side</h1>");

export const TOO_MANY_REQUESTS = notice(429, "Too Many Requests", "<h1>Please slow down</h1>", {
  "retry-after": String(RETRY_AFTER_SECONDS),
});

export const CHALLENGE = notice(
  200,
  "Just a moment...",
  `<h1>Checking your browser before you continue</h1>
<p>Verify you are human by completing the action below.</p>
<form id="challenge-form" action="/" method="get"><div class="captcha"></div></form>
<noscript>Enable JavaScript and cookies to continue</noscript>`,
);

export function maintenanceReply(path: string): Reply {
  return path === "/maintenance"
    ? notice(200, "Back soon", "<h1>We are improving the shop, and will be back soon</h1>")
    : notice(301, "Moved", "", { location: "/maintenance" });
}

export function isScheduledOutage(schedule: OutageSchedule | undefined, uptimeMs: number): boolean {
  if (!schedule || uptimeMs < schedule.firstAfterMs) return false;
  return (uptimeMs - schedule.firstAfterMs) % schedule.everyMs < schedule.lastingMs;
}
