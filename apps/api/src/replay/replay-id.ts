import * as z from "zod";

export const replayIdSchema = z
  .string()
  .regex(/^[1-9]\d{0,8}$/, "a replay's id is a number, such as 4")
  .transform(Number);
