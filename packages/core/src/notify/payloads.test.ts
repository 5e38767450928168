import { expect, test } from "vitest";
import { slackPayload, telegramPayload } from "./payloads";

test("where a shop redirects is set as code, so that it is no link", () => {
  const message = { title: "T", body: "their pages redirect to https://a.example/x?a=*b*&c.", link: "L" };
  expect(slackPayload(message).blocks[1].text.text).toBe("their pages redirect to `https://a.example/x?a=*b*&amp;c`.");
  expect(telegramPayload(message, "1").text).toContain("to <code>https://a.example/x?a=*b*&amp;c</code>.");
});
