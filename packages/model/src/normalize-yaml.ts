import { InputError } from "./input-error";

const NO_BREAK_SPACE = /[\u00a0\u2007\u202f]/g;
/** Text in quotes, and a pattern without them, in which a no-break space may be meant. */
const LITERAL = /((?<!\\)"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|[^\s"'](?<=pattern:\s+.).*)/;

/** YAML or JSON as any editor saved it, made fit for the parser with its lines in place. `subject` is a plural noun. */
export function normalizeYaml(source: Uint8Array | string, subject: string): string {
  const text = typeof source === "string" ? source : decode(source, subject);
  const typed = asTyped(text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"));
  if (/^[ \t]*```/m.test(typed)) {
    throw new InputError(`${subject} hold a Markdown fence (\`\`\`); keep only what is inside it`);
  }
  return asYaml(typed);
}

function decode(bytes: Uint8Array, subject: string): string {
  const isLittle = (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] !== 0 && bytes[1] === 0);
  const isBig = (bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1] !== 0);
  try {
    return new TextDecoder(isLittle ? "utf-16le" : isBig ? "utf-16be" : "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${subject} are neither UTF-8 nor UTF-16; save the file as UTF-8`);
  }
}

/** Undoes what copying from a chat or a web page adds: a Markdown fence and no-break spaces. Lines keep their numbers. */
function asTyped(text: string): string {
  return withPlainSpaces(text).replace(/^(\s*)(?:`{3,}|~{3,}).*(\n[\s\S]*?)(?:`{3,}|~{3,})\s*$/, "$1$2");
}

export function withPlainSpaces(text: string): string {
  return text
    .split(LITERAL)
    .map((part, at) => (at % 2 === 1 ? part : part.replace(NO_BREAK_SPACE, " ")))
    .join("");
}

/** JSON is YAML already, but for the comments that editors allow in it; and YAML forbids indenting with tabs. */
function asYaml(text: string): string {
  const spaced = text.replace(/^[ \t]+/gm, (indent) => indent.replaceAll("\t", "    "));
  if (!/^\s*(\{|\/[/*])/.test(spaced)) return spaced;
  return spaced.replace(/((?<!\\)"(?:[^"\\\n]|\\.)*"|'[^'\n]*')|\/\/.*|\/\*[\s\S]*?\*\//g, (found, quoted) =>
    quoted ? found : found.replace(/[^\n]/g, " "),
  );
}
