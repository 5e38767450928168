import type { Candidate } from "@crawldeck/model/candidate";
import { decodeUtf8 } from "./charset/raw-text";
import type { Vote } from "./claim";
import type { Page } from "./page/page";
import { attribute, type Element } from "./page/tree";
import { detached } from "./values/text";

const EXCERPT_LENGTH = 300;

export function candidateOf(page: Page, vote: Omit<Vote, "stored">): Candidate {
  const { field, strategy, value, raw, element, answer, path } = vote;
  const place = element
    ? [element.parent?.parent, element.parent, element]
        .flatMap((each) => (each?.parent ? labelOf(each) : []))
        .join(" > ")
    : answer
      ? `request ${answer.name}`
      : "address";
  const source = element ? decodeUtf8(page.bytes.subarray(element.start, element.end)) : answer?.text;
  return {
    field,
    strategy,
    value,
    raw: detached(raw, 300),
    confidence: Math.round(vote.confidence * 100) / 100,
    where: detached(path ? `${place}: ${path}` : place, 400),
    excerpt: detached(source === undefined ? (page.url?.href ?? "") : excerptOf(source, vote), EXCERPT_LENGTH),
  };
}

function labelOf(element: Element): string {
  const id = attribute(element, "id");
  const [className] = attribute(element, "class")?.trim().split(/\s+/, 1) ?? [];
  return element.tag + (id ? `#${id}` : className ? `.${className}` : "");
}

function excerptOf(source: string, { raw, path }: Pick<Vote, "raw" | "path">): string {
  if (source.length <= EXCERPT_LENGTH) return source;
  const needle = raw.slice(0, 30);
  const key = /(\w+)\W*$/.exec(path?.slice(-100) ?? "")?.[1] ?? "";
  const afterKey = new RegExp(`${key}[\\\\"'\\s:=]{1,12}${needle.replace(/\W/g, "[^]")}`).exec(source)?.index;
  const at = afterKey ?? source.indexOf(needle);
  return source.slice(Math.max(0, at - EXCERPT_LENGTH / 3));
}
