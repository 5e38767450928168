import { crc32 } from "node:zlib";

/** A number in [0, 1) that depends only on the key, so any product can be made without making the others. */
export function chance(...key: (string | number)[]): number {
  // CRC-32 is linear: without mixing, neighbouring keys would give related numbers.
  let bits = crc32(key.join("/"));
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export type Choices<T> = readonly [T, ...T[]];

export function cycle<T>(choices: Choices<T>, position: number): T {
  return choices[Math.floor(position) % choices.length] ?? choices[0];
}
