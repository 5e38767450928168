import { unescape as unescapeUrl } from "node:querystring";
import type { Product } from "@crawldeck/model/product";
import type { NamedRequest } from "@crawldeck/model/requests";
import type { ValueSource } from "@crawldeck/model/rules";
import { utf8Of } from "../charset/decode-html";
import { type Page, parsePage } from "../page/page";
import { type Select, selectorEngine } from "../page/selector-engine";
import type { PageInput } from "../page-input";
import { findTexts, matchIn } from "../strategies/rules";
import { detached } from "../values/text";
import { CODE_VALUES, type FilledRequest, fillRequest, valueNamesOf } from "./template";

const LONGEST_VALUE = 2000;

export interface PlannedRequest extends FilledRequest {
  name: string;
  values: Record<string, string>;
}

export interface Plan {
  requests: PlannedRequest[];
  /** Those that this page gives no values for, as a listing does not. */
  unmade: { name: string; reason: string }[];
}

export type ShellReader = (input: PageInput) => Product | null;

/** A page as the shop sent it, before any script ran. */
export class PlainPage {
  readonly page: Page;
  private readonly select: Select;
  private product: Product | null | undefined;

  constructor(
    private readonly input: PageInput,
    private readonly readShell: ShellReader,
  ) {
    this.page = parsePage(utf8Of(input.body, input.contentType).bytes, input.url);
    this.select = selectorEngine(this.page);
  }

  plan(wanted: readonly NamedRequest[]): Plan {
    const plan: Plan = { requests: [], unmade: [] };
    for (const [name, rule] of wanted) {
      const own = new Map(Object.entries(rule.values ?? {}));
      const found = valueNamesOf(rule).map((each) => [each, this.valueOf(own.get(each) ?? each)] as const);
      const [lacking] = found.find(([, value]) => value === null) ?? [];
      const values = Object.fromEntries(found.map(([each, value]) => [each, value ?? ""]));
      const filled = lacking
        ? { reason: `the page gives no {${lacking}}` }
        : fillRequest(rule, values, this.page.baseUrl);
      if ("reason" in filled) plan.unmade.push({ name, ...filled });
      else plan.requests.push({ name, values, ...filled });
    }
    return plan;
  }

  /** `source` may be the name of a built-in value. */
  valueOf(source: ValueSource | string): string | null {
    const value = (typeof source === "string" ? this.builtIn(source) : this.read(source))?.trim();
    return value && value.length <= LONGEST_VALUE ? detached(value, LONGEST_VALUE) : null;
  }

  private read(source: ValueSource): string | null {
    const { page } = this;
    if (!("address" in source)) return findTexts(page, this.select, source).next().value?.raw ?? null;
    const found = page.url && matchIn(page.url.pathname + page.url.search, source.address);
    return found && unescapeUrl(found);
  }

  private builtIn(name: string): string | null | undefined {
    const code = CODE_VALUES.find((each) => each === name);
    if (!code) return name === "path" ? this.page.url?.pathname : this.page.url?.href;
    if (this.product === undefined) this.product = this.readShell(this.input);
    return this.product?.[code];
  }
}
