import { type DiffView, diffHtml } from "@crawldeck/core/diff/diff-html";
import { inertHtml } from "@crawldeck/core/diff/inert-html";
import { decodeHtml } from "@crawldeck/extract/charset/decode-html";
import { extractPage, type PageInput } from "@crawldeck/extract/extract-page";
import { proposeRules, tryRules } from "@crawldeck/extract/suggest/try-rules";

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
