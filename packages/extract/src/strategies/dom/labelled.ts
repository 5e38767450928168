import type { Claim } from "../../claim";
import { namesOf } from "../../page/names";
import { commonAncestor, type Text, textCount } from "../../page/tree";
import { type Label, labelIn } from "./label-words";
import type { VisiblePage } from "./visible-page";

const CODE =
  /^[\p{L}\d][\p{L}\d._/+-]{1,38}[\p{L}\d](?: (?:\d[\dA-Z.-]*|[A-Z]{1,4})(?= |$)){0,3}|^[A-Z\d]{1,2}(?: \d[\dA-Z.-]*){1,3}$/u;
const CODE_NAME =
  /\bsku\b|(product|item|article|goods) (code|number|reference|ref|article|identifier)|\bart(icle)? ?(no|nr)\b|articul|artikul/;
const BRAND_NAME = /(product|item|pdp) (\w+ )?(brand|vendor|manufacturer)( name| link)?( \||$)|\| brand( name)?( \||$)/;
/** A whole value in capitals may hold spaces anywhere: "HL 100 BLK/M". */
const SPACED_CODE = /^(?=.*\d)[A-Z\d][A-Z\d ._/+-]{2,28}[A-Z\d]$/;
const PARTS =
  / [|•·/] | [-–] (?=\p{L}{3,}\D{0,12}\d)|\. (?<=\p{Ll}{4}\. )(?=\p{Lu}[^:.]{2,20}:)|[,;] (?=\D+:)| (?=\()/u;
/** A label that is not known, but holds some language's word for a code; or only a number sign. */
const LIKELY_CODE =
  /^(?:#|[\p{L} .-]{0,20}(?:[ck][oó]o?d|код|numm?er|номер|číslo)[\p{L} .-]{0,20}[:：] ?)((?=[a-z-]*\d)[a-z\d][\w./-]{4,24})$/iu;
const OTHER_CODE =
  /post|zip|promo|coupon|discount|voucher|rabat|gutschein|colou?r|farb|phone|tel|bar|tari|\bhs|pin|промо|тел|штрих/i;
const MAX_TEXTS = 20_000;
const MAX_FINDINGS = 60;

/** Values that the page labels, in a line ("SKU: A-1"), a table or a list; and those that only a class name announces. */
export function labelledClaims(visible: VisiblePage): Claim[] {
  const claims: Claim[] = [];
  const { texts } = visible.page;
  for (const at of possibleLabels(visible)) {
    if (claims.length >= MAX_FINDINGS) break;
    const text = texts[at] as Text;
    const distance = visible.distanceTo(at);
    const found = labelledIn(visible, text.value, at);
    if (found.length === 0 && distance < 60) found.push(...named(text));
    if (found.length === 0 && distance < 25) found.push(...guessed(text, texts[at + 1]));
    if (found.length === 0 || !visible.isOwn(text.parent)) continue;
    const scale = (visible.isHidden(text.parent) ? 0.8 : 1) * (0.85 + 0.15 / (1 + distance / 50));
    claims.push(...found.map((claim) => ({ ...claim, confidence: claim.confidence * scale })));
  }
  const codes = new Set(
    claims.flatMap(({ field, confidence, raw }) => (field === "sku" && confidence > 0.6 ? raw : [])),
  );
  // Many codes under one label are those of parts or variants.
  return claims.map((claim) =>
    claim.field === "sku" && codes.size > 4 ? { ...claim, confidence: claim.confidence * 0.7 } : claim,
  );
}

/** The indexes of the texts that are worth a look. */
function possibleLabels({ page: { texts }, distanceTo }: VisiblePage): number[] {
  const indexes: number[] = [];
  for (let at = 0; at < Math.min(texts.length, MAX_TEXTS); at++) {
    const text = texts[at] as Text;
    if (distanceTo(at) < 60 ? text.value.length <= 1000 : mayLabelFromAfar(text)) indexes.push(at);
  }
  return indexes;
}

/** Most of a page's texts are its menus. And a label is short, or has a colon or a code after it. */
function mayLabelFromAfar({ value, parent }: Text): boolean {
  if (parent.tag === "a" || parent.parent?.tag === "a" || parent.tag === "option") return false;
  return value.length <= 30 || (value.length <= 100 && /[:：#\d]/.test(value));
}

function labelledIn(visible: VisiblePage, text: string, at: number): Claim[] {
  if (text.length > 12 && PARTS.test(text))
    return text.split(PARTS).flatMap((part) => (part.length > 100 ? [] : labelled(visible, part, at)));
  return text.length > 100 ? [] : labelled(visible, text, at);
}

function labelled(visible: VisiblePage, part: string, at: number): Claim[] {
  const label = labelIn(part) ?? afterOtherWords(part);
  const { texts } = visible.page;
  const text = texts[at];
  if (!label || !text) return [];
  const holder = label.rest ? text : texts[/^[:：#.]+$/.test(texts[at + 1]?.value ?? "") ? at + 2 : at + 1];
  if (!holder || (holder !== text && holder.value.length > 100)) return [];
  const isPair =
    holder === text ||
    label.hasColon ||
    /^(td|dd)$/.test(holder.parent.tag) ||
    textCount(commonAncestor(text.parent, holder.parent)) <= 4;
  if (!isPair) return [];
  const rest = label.rest || holder.value.replace(/^[:：#\s\u200e]+/, "");
  const { field, confidence } = label;
  // A bare "Code:" could introduce anything, except right beside the heading.
  const isByHeading = field === "sku" && label.hasColon && visible.distanceTo(at) < 15;
  const claim = { field, confidence: isByHeading ? Math.max(confidence, 0.76) : confidence, element: holder.parent };
  if (field === "gtin") return /^\d[\d -]{6,18}[\dX]/.exec(rest)?.map((raw) => ({ ...claim, raw })) ?? [];
  if (field !== "sku" && field !== "mpn") {
    const isValue =
      (label.hasColon || !label.rest || /^\S+ (by|durch|par|por|da) /i.test(part)) &&
      rest.length <= 50 &&
      !/[:：]$/.test(rest);
    return isValue && !labelIn(rest) && text.parent.tag !== "a" && text.parent.tag !== "option"
      ? [{ ...claim, raw: rest }]
      : [];
  }
  const isSureLabel = confidence > 0.7;
  const raw = ((isSureLabel ? SPACED_CODE.exec(rest) : null) ??
    CODE.exec(rest) ??
    (label.hasColon ? /^[1-9]\d?$|^0\d$/.exec(rest) : null))?.[0];
  const isLettersOnly = isSureLabel && label.hasColon && /^[A-Z-]{4,}$|^[A-Za-z]+([-_][A-Za-z]+)+$/.test(rest);
  if (!raw || /^\p{Ll}+ /u.test(raw) || !(/\d/.test(raw) || isLettersOnly)) return [];
  if (!isSureLabel && (rest.replace(/[).]$/, "") !== raw || (label.rest && !label.hasColon && raw.length < 5)))
    return [];
  // Where a shop shows no code of its own, it sells under the maker's.
  return field === "mpn" && !isSureLabel
    ? [
        { ...claim, raw },
        { ...claim, raw, field: "sku", confidence: 0.37 },
      ]
    : [{ ...claim, raw }];
}

/** A sure label with other words before it: "Acme item number:". */
function afterOtherWords(part: string): Label | null {
  const colon = part.search(/[:#]/);
  if (colon < 0) return null;
  for (let space = part.indexOf(" "); space >= 0 && space < colon; space = part.indexOf(" ", space + 1)) {
    const label = labelIn(part.slice(space + 1));
    if (label?.hasColon && label.confidence > 0.7) return { ...label, confidence: Math.min(label.confidence, 0.78) };
  }
  return null;
}

function named({ value, parent }: Text): Claim[] {
  if (textCount(parent) !== 1 || value.length > 40) return [];
  const names =
    `${namesOf(parent)} ${parent.parent && textCount(parent.parent) <= 2 ? namesOf(parent.parent) : ""}`.trim();
  if (CODE_NAME.test(names) && !/price|\b(size|qty|quantity|name)\b/.test(names) && /\d/.test(value)) {
    const raw = value.replace(/^#/, "");
    return CODE.exec(raw)?.[0] === raw && raw.length > 3
      ? [{ field: "sku", raw, confidence: 0.72, element: parent }]
      : [];
  }
  return BRAND_NAME.test(names) && !labelIn(value) && !/logo|navbar|header/.test(names)
    ? [{ field: "brand", raw: value, confidence: 0.45, element: parent }]
    : [];
}

function guessed(text: Text, next: Text | undefined): Claim[] {
  const line = /[:：]$/.test(text.value) ? text.value + (next?.value ?? "") : text.value;
  const raw =
    line.length < 70 && /[#:：]/.test(line) && !OTHER_CODE.test(line) ? LIKELY_CODE.exec(line)?.[1] : undefined;
  return raw ? [{ field: "sku", raw, confidence: 0.42, element: text.parent }] : [];
}
