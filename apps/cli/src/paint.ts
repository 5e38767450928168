import { styleText } from "node:util";

/** Colour on a terminal that has it, which also heeds NO_COLOR. Pipes and files get plain text. */
export function paint(colour: "red" | "green" | "yellow" | "dim" | "bold", text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(colour, text) : text;
}
