import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import { passwordSchema } from "@crawldeck/model/account";
import { InputError } from "@crawldeck/model/input-error";
import { parseInput } from "@crawldeck/model/parse-input";
import * as z from "zod";

const MOST_BYTES = 4096;

const check = (password: string) => parseInput(z.object({ password: passwordSchema }), { password }).password;

/** Asks twice at a terminal, and otherwise reads standard input. An argument would show in the list of processes. */
export async function readPassword(): Promise<string> {
  return process.stdin.isTTY ? askTwice() : check(await readPiped());
}

async function readPiped(): Promise<string> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of process.stdin) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > MOST_BYTES) break;
  }
  if (bytes.length === 0) throw new InputError("Give the password on standard input, or run this at a terminal.");
  // PowerShell and Notepad save UTF-16, or put a byte order mark first.
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)] ?? "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes("\ufffd")) throw new InputError("The password is not UTF-8 text. Save it as UTF-8.");
  const line = text.replace(/[\r\n]\s*$/, "");
  // Windows' echo adds a space, and nobody could then sign in.
  if (line !== line.trim()) throw new InputError("The password begins or ends with white space. Remove it.");
  return line;
}

async function askTwice(): Promise<string> {
  const unseen = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({ input: process.stdin, output: unseen, terminal: true, historySize: 0 });
  const lines = terminal[Symbol.asyncIterator]();
  async function ask(prompt: string): Promise<string> {
    process.stderr.write(prompt);
    const { done, value } = await lines.next();
    process.stderr.write("\n");
    if (done) throw new InputError("No password was given, and nothing has changed.");
    return value;
  }
  try {
    const password = check(await ask("Password: "));
    if (password !== (await ask("Once more: "))) throw new InputError("The two passwords differ.");
    return password;
  } finally {
    terminal.close();
  }
}
