import { decodeHtml } from "../charset/decode-html";
import { type DiffView, diffHtml } from "../diff/diff-html";
import { extractPage, type PageInput } from "../extract/extract-page";
import { proposeRules, tryRules } from "../suggest/try-rules";
import { inertHtml } from "./inert-html";

type Body = Pick<PageInput, "body" | "contentType">;

const textOf = ({ body, contentType }: Body) => decodeHtml(body, contentType).text;

export const REPLAY_TASKS = {
  extractWithEvidence: (page: PageInput) => extractPage(page, { evidence: true }),
  diffPages: ({ before, after, view }: { before: Body; after: Body; view: DiffView }) =>
    diffHtml(textOf(before), textOf(after), view),
  previewPage: (page: Body) => inertHtml(textOf(page)),
  proposeRules,
  tryRules,
};
