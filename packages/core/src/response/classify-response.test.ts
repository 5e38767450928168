import { expect, test } from "vitest";
import { classifyResponse } from "./classify-response";

const classify = (status, headers = {}, body = "") =>
  classifyResponse({ url: "https://shop.example/p/1", status, headers, body: Buffer.from(body) }, 0);
const blocked = (marker) => ({ kind: "blocked", marker, retryAfterMs: null });

test.each([
  [200, {}, { kind: "page" }],
  [304, {}, { kind: "not-modified" }],
  [301, { location: "../\xd1\x8f" }, { kind: "redirect", location: "https://shop.example/%D1%8F" }],
  [302, {}, { kind: "client-error" }],
  [302, { location: "file:///a" }, { kind: "client-error" }],
  [302, { location: "/showcaptcha?retpath=1" }, blocked("yandex")],
  [401, {}, { kind: "client-error" }],
  [403, {}, blocked("status-403")],
  [202, { "x-amzn-waf-action": "challenge" }, blocked("aws-waf")],
  [404, {}, { kind: "gone" }],
  [410, {}, { kind: "gone" }],
  [429, { "retry-after": "2" }, { kind: "throttled", retryAfterMs: 2000 }],
  [503, { "retry-after": "2" }, { kind: "server-error", retryAfterMs: 2000 }],
])("%i with %j", (status, headers, verdict) => expect(classify(status, headers)).toEqual(verdict));

test.each([
  ["cloudflare", "<title>Un instant…</title><script>window._cf_chl_opt={}</script>"],
  ["datadome", '<script src="https://ct.captcha-delivery.com/c.js"></script>'],
  ["perimeterx", '<div id="px-captcha"></div>'],
  ["imperva", '<iframe src="/_Incapsula_Resource?CWUDNSAI=1"></iframe>'],
  ["qrator", '<script src="/__qrator/qauth.js"></script>'],
  ["access-denied", "<TITLE>Access Denied</TITLE>Reference&#32;&#35;18&#46;2d&#46;17&#46;ab from 203.0.113.24"],
  ["access-denied", "<title>Just a moment...</title>"],
  ["access-denied", "Access denied"],
  ["access-denied", "<title>Чайная — Доступ запрещён</title>"],
  ["access-denied", Buffer.from("<h1>\xc4\xee\xf1\xf2\xf3\xef \xe7\xe0\xef\xf0\xe5\xf9\xe5\xed</h1>", "latin1")],
  ["captcha", "<h1>Lumen</h1><p>Please verify that you&rsquo;re <b>not a robot</b>.</p>"],
  ["captcha", "<p>Подтвердите, что вы не робот</p>"],
  ["captcha", '<form><div class="g-recaptcha"></div></form>'],
])("a block page (%s, case %#) is one at any status", (marker, body) => {
  for (const status of [200, 404, 503]) expect(classify(status, {}, body)).toEqual(blocked(marker));
});

test.each([
  "<title>Access Denied</title><h1>Access Denied</h1><p>A novel. $12</p>",
  '<title>Are you a robot?</title><script type="application/ld+json">{"@type": "Product"}</script>',
  "<h1>Футболка «Подтвердите, что вы не робот»</h1><p>1 290 ₽</p>",
  '<h1>Lamp</h1><form><div class="g-recaptcha"></div></form>',
  '<form>Confirm you are not a robot <input type="password"></form>',
  '<div id="app"></div><noscript>Please enable JavaScript</noscript><script src="/cdn-cgi/challenge-platform/scripts/jsd/main.js"></script>',
  `<h1>Access denied</h1>${"<p>What to do when your account is locked.</p>".repeat(40)}`,
  "User-agent: *\nDisallow: /errors/validateCaptcha",
])("an ordinary page is not one (case %#)", (body) => expect(classify(200, {}, body)).toEqual({ kind: "page" }));
