import { InputError } from "@crawldeck/model/input-error";

/** The input defeated the parser: it threw, hung or ran out of memory. */
export class ParseError extends InputError {
  override readonly name = "ParseError";
}
