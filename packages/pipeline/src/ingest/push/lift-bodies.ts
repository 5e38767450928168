// Takes the pages out of a request's JSON as bytes. Through JSON.parse, each would become a string of twice its size
// and then bytes again, which costs half as much as extracting it.
import { setImmediate as yieldToLoop } from "node:timers/promises";
import { InputError } from "@crawldeck/model/input-error";

const SPACE = 0x20;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
/** The request's object, its list, and a capture. */
const CAPTURE_DEPTH = 3;
const BODY_KEY = /^"(body|bodyBase64)"\s*:\s*"/;
const LONGEST_KEY = 64;

const ESCAPED = new Uint8Array(256);
for (const [at, letter] of Buffer.from('"\\/bfnrt').entries()) ESCAPED[letter] = '"\\/\b\f\n\r\t'.charCodeAt(at);
const HEX = Int8Array.from({ length: 256 }, (_, byte) =>
  "0123456789abcdef".indexOf(String.fromCharCode(byte).toLowerCase()),
);

export type Bodies = Partial<Record<"body" | "bodyBase64", Buffer>>;

export interface Lifted {
  /** The JSON with those strings left empty. It has not been checked. */
  rest: Buffer;
  /** The strings in UTF-8, by their capture's place. They are views of the request, which is overwritten. */
  bodies: Map<number, Bodies>;
}

export async function liftBodies(json: Buffer, mostRestBytes: number): Promise<Lifted> {
  let bodies: Lifted["bodies"] = new Map();
  const kept: Buffer[] = [];
  let [depth, index, keptFrom, liftedBytes] = [0, 0, 0, 0];
  for (let at = 0; at < json.length; at++) {
    if (at - liftedBytes > mostRestBytes)
      throw new InputError(
        `Beside its pages, the request holds over ${mostRestBytes / 2 ** 20} MiB. Send smaller batches.`,
      );
    const sign = String.fromCharCode(json[at] ?? 0);
    if (sign === "{" || sign === "[") depth += 1;
    else if (sign === "}" || sign === "]") depth -= 1;
    else if (sign === "," && depth === CAPTURE_DEPTH - 1) index += 1;
    // Of two lists under one key, JSON.parse keeps the last.
    if (sign === "[" && depth === CAPTURE_DEPTH - 1) [bodies, index] = [new Map(), 0];
    if (sign !== '"') continue;
    const key =
      depth === CAPTURE_DEPTH && json[at + 1] === 0x62 && BODY_KEY.exec(json.toString("latin1", at, at + LONGEST_KEY));
    if (!key) {
      at = endOfString(json, at + 1);
      continue;
    }
    const start = at + key[0].length;
    const { end, length } = unescapeInPlace(json, start);
    bodies.set(index, { ...bodies.get(index), [key[1] ?? ""]: json.subarray(start, start + length) });
    kept.push(json.subarray(keptFrom, start));
    if (end >> 18 !== keptFrom >> 18) await yieldToLoop();
    [at, keptFrom, liftedBytes] = [end, end, liftedBytes + end - start];
  }
  return { rest: Buffer.concat([...kept, json.subarray(keptFrom)]), bodies };
}

function endOfString(json: Buffer, start: number): number {
  let at = start;
  while (at < json.length && json[at] !== QUOTE) at += json[at] === BACKSLASH ? 2 : 1;
  return at;
}

/** No escape is shorter than its character's UTF-8, so writing never overtakes reading. `end` is the closing quote. */
function unescapeInPlace(json: Buffer, start: number): { end: number; length: number } {
  const words = new DataView(json.buffer, json.byteOffset, json.length);
  const lastWord = json.length - 4;
  let to = start;
  for (let at = start; at < json.length; ) {
    for (; at <= lastWord; at += 4, to += 4) {
      const word = words.getInt32(at, true);
      // Whether any of four bytes is a quote, a backslash or a control character. As calls, these tests cost four times as much.
      const borrows = ((word ^ 0x22222222) - 0x01010101) | ((word ^ 0x5c5c5c5c) - 0x01010101) | (word - 0x20202020);
      if ((borrows & ~word & 0x80808080) !== 0) break;
      words.setInt32(to, word, true);
    }
    for (; at < json.length; at++) {
      const byte = json[at] as number;
      if (byte < SPACE || byte === QUOTE || byte === BACKSLASH) break;
      json[to++] = byte;
    }
    if (at === json.length) break;
    if (json[at] === QUOTE) return { end: at, length: to - start };
    if (json[at] !== BACKSLASH)
      throw new InputError(`The body is not JSON: a line break or control character at byte ${at} is not escaped.`);
    const plain = ESCAPED[json[at + 1] ?? 0] as number;
    if (plain !== 0) {
      json[to++] = plain;
      at += 2;
      continue;
    }
    const unit = unitAt(json, at);
    if (unit < 0) throw new InputError(`The body is not JSON: it has a bad escape at byte ${at}.`);
    const low = unit >> 10 === 0x36 ? unitAt(json, at + 6) : -1;
    const isPair = low >> 10 === 0x37;
    const whole = unit >> 11 === 0x1b ? 0xfffd : unit;
    to = writeUtf8(json, to, isPair ? 0x10000 + ((unit & 0x3ff) << 10) + (low & 0x3ff) : whole);
    at += isPair ? 12 : 6;
  }
  throw new InputError("The body is not JSON: it ends inside a page.");
}

/** The value of the \uXXXX that starts here, or a negative number. */
function unitAt(json: Buffer, at: number): number {
  if (json[at] !== BACKSLASH || json[at + 1] !== 0x75) return -1;
  let unit = 0;
  for (let digit = at + 2; digit < at + 6; digit++) unit = (unit << 4) | (HEX[json[digit] ?? 0] as number);
  return unit;
}

function writeUtf8(bytes: Buffer, start: number, point: number): number {
  const more = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
  bytes[start] = more === 0 ? point : (0xff80 >> more) | (point >> (6 * more));
  for (let at = 1; at <= more; at++) bytes[start + at] = 0x80 | ((point >> (6 * (more - at))) & 0x3f);
  return start + more + 1;
}
