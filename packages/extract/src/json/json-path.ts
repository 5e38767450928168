import { isObject, strictJson } from "./json-value";

/** A key, an index, or null for "every item". */
export type Step = string | number | null;

const STEP = /\.?([^.[\]\s]+)|\.?\[(?:(-?\d+)|(\*)|("(?:[^"\\]|\\.)*")|'([^']*)')\]/y;

/** Reads `product.codes[0]`, `offers[*].price` and `cache["Product:1"].sku`. Null when it is malformed. */
export function parsePath(path: string): Step[] | null {
  const text = path.trim().replace(/^\$(?=[.[])/, "");
  const steps: Step[] = [];
  for (STEP.lastIndex = 0; STEP.lastIndex < text.length; ) {
    const match = STEP.exec(text);
    if (!match) return null;
    const [, key, index, star, doubleQuoted, singleQuoted] = match;
    const quoted = doubleQuoted === undefined ? singleQuoted : strictJson(doubleQuoted);
    if (star || key === "*") steps.push(null);
    else if (index !== undefined) steps.push(Number(index));
    else if (key !== undefined) steps.push(key);
    else if (typeof quoted === "string") steps.push(quoted);
    else return null;
  }
  return steps.length > 0 ? steps : null;
}

/** The inverse of `parsePath`. */
export function formatPath(steps: readonly Step[]): string {
  const parts = steps.map((step) => {
    if (typeof step !== "string") return `[${step ?? "*"}]`;
    return /^[A-Za-z_@][\w$@-]*$/.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`;
  });
  return parts.join("").replace(/^\./, "");
}

/** Every value that the path leads to. It continues into JSON that is stored as a string. */
export function valuesAt(root: unknown, steps: readonly Step[]): unknown[] {
  return steps.reduce<unknown[]>((values, step) => values.flatMap((value) => follow(value, step)), [root]);
}

function follow(from: unknown, step: Step): unknown[] {
  const value = typeof from === "string" ? strictJson(from) : from;
  if (Array.isArray(value)) return step === null ? value : /^-?\d+$/.test(String(step)) ? [value.at(Number(step))] : [];
  if (!isObject(value)) return [];
  if (step === null) return Object.values(value);
  return Object.hasOwn(value, step) ? [value[step]] : [];
}
