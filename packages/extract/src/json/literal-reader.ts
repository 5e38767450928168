import type { JsonObject } from "./json-value";

const MAX_DEPTH = 100;
const SPACE = /(?:\s+|\/\/[^\n]*|\/\*[\s\S]*?(?:\*\/|$)){1,200}/y;
const WORD = /[\w$@.\u00aa-\uffff+-]+|![01]/y;
const NUMERIC = /^-?(?:(?:0|[1-9]\d{0,14})(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const WRAPPERS = /^(?:JSON\.parse|parseFloat|parseInt|Number|String|Object\.freeze)$/;
const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t", b: "", f: "", v: "", "\n": "", "0": "" };
/** Escapes that JSON lacks or reads otherwise, and what it must have escaped. */
const NOT_AS_IN_JSON = /\\[^"\\/nrtu]|[\n\r\t]|(?<!\\)"/;
const CONSTANTS = new Map<string, unknown>([
  ["true", true],
  ["!0", true],
  ["false", false],
  ["!1", false],
]);

/**
 * Reads the data in JavaScript source without running any of it. What is not a literal reads as null.
 * The position only moves forward, so a script costs time in proportion to its length.
 */
export class LiteralReader {
  at = 0;

  /** @param names Values of the variables that the literals may mention. */
  constructor(
    private readonly source: string,
    private readonly names: ReadonlyMap<string, unknown> = new Map(),
  ) {}

  value(depth = 0): unknown {
    const char = this.peek();
    if (char === '"' || char === "'" || char === "`") return this.string();
    if (char !== "{" && char !== "[") return this.word(depth);
    this.at++;
    if (depth > MAX_DEPTH) return null;
    return char === "{" ? this.object(depth + 1) : this.list(depth + 1);
  }

  /** The items up to a closing bracket or parenthesis, once the opening one is passed. */
  list(depth = 0): unknown[] {
    const items: unknown[] = [];
    for (let char = this.peek(); char !== "" && char !== "]" && char !== ")"; char = this.peek()) {
      if (char === "}" || char === ";") return items;
      items.push(this.member(depth));
    }
    this.at++;
    return items;
  }

  private object(depth: number): JsonObject {
    const object: JsonObject = {};
    for (let char = this.peek(); char !== "" && char !== "}"; char = this.peek()) {
      if (char === ",") {
        this.at++;
        continue;
      }
      const key = char === '"' || char === "'" ? this.string() : this.match(WORD);
      // Without a colon this is a block of code, which the caller searches for further literals.
      if (this.peek() !== ":") return object;
      this.at++;
      const value = this.member(depth);
      if (key !== "__proto__") object[key] = value;
    }
    this.at++;
    return object;
  }

  /** A value and the comma after it. A literal that is only part of an expression is not that expression's value. */
  private member(depth: number): unknown {
    const value = this.value(depth);
    const next = this.peek();
    const isWhole = next === "" || ',}])";'.includes(next) || typeof value === "object";
    if (next !== '"' && next !== "{") this.skipExpression();
    if (this.peek() === ",") this.at++;
    return isWhole || next === "|" || next === "." ? value : null;
  }

  private skipExpression(): void {
    for (let open = 0, char = this.peek(); char !== ""; char = this.peek()) {
      if (open === 0 && ",}]);".includes(char)) return;
      if (char === '"' || char === "'" || char === "`") this.skipString();
      else if (!this.match(WORD)) {
        if ("{[(".includes(char)) open++;
        if ("}])".includes(char)) open--;
        this.at++;
      }
    }
  }

  private word(depth: number): unknown {
    const word = this.match(WORD);
    if (NUMERIC.test(word)) return Number(word);
    // Leading zeros and long codes would not survive as numbers.
    if (/^\d+$/.test(word)) return word;
    if (this.peek() !== "(" || !WRAPPERS.test(word) || depth > MAX_DEPTH) {
      return CONSTANTS.get(word) ?? this.names.get(word) ?? null;
    }
    this.at++;
    return this.list(depth + 1)[0] ?? null;
  }

  private string(): string {
    const start = this.at + 1;
    this.skipString();
    return unescaped(this.source.slice(start, this.at - 1));
  }

  private skipString(): void {
    const { source } = this;
    const quote = source.charAt(this.at);
    const start = this.at + 1;
    let end = source.indexOf(quote, start);
    while (end > 0 && isEscaped(source, end)) end = source.indexOf(quote, end + 1);
    if (end < 0) end = source.length;
    this.at = end + 1;
  }

  private peek(): string {
    const code = this.source.charCodeAt(this.at);
    if (code <= 32 || code === 47) {
      this.match(SPACE);
    }
    return this.source.charAt(this.at);
  }

  private match(pattern: RegExp): string {
    const start = this.at;
    pattern.lastIndex = start;
    if (pattern.test(this.source)) this.at = pattern.lastIndex;
    return this.source.slice(start, this.at);
  }
}

function isEscaped(source: string, at: number): boolean {
  let before = at - 1;
  while (source.charCodeAt(before) === 92) before--;
  return (at - before) % 2 === 0;
}

function unescaped(text: string): string {
  if (!text.includes("\\")) return text;
  if (!NOT_AS_IN_JSON.test(text)) {
    try {
      return JSON.parse(`"${text}"`);
    } catch {
      // Other JavaScript escapes take the slower way below.
    }
  }
  return text.replace(/\\(?:u([\da-f]{4})|x([\da-f]{2})|([\s\S]))/gi, (_, unit, byte, char) =>
    char === undefined ? String.fromCharCode(Number.parseInt(unit ?? byte, 16)) : (ESCAPES[char] ?? char),
  );
}
