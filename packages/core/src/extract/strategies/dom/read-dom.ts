import type { Context } from "../../context";
import type { Finding, Report } from "../../finding";
import { textOf } from "../../page/tree";

export function readDom(context: Context): Report {
  const { heading, page, priceTags, regionOf } = context;
  if (!heading) return { findings: [], productness: 0 };
  const findings: Finding[] = [{ field: "name", raw: textOf(page, heading), confidence: 0.7, element: heading }];
  const own = priceTags.filter(({ element }) => !regionOf(element).isForeign && !regionOf(element).isHidden);
  const tag = own.find(({ element, firstText }) => firstText >= heading.endText && !/^(s|del)$/.test(element.tag));
  if (tag)
    findings.push({
      field: "price",
      raw: tag.raw,
      value: tag.amount,
      confidence: 0.6,
      element: tag.element,
      currency: tag.sign,
    });
  return { findings, productness: tag && own.length < 4 ? 0.6 : 0 };
}
