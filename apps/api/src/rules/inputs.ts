import * as z from "zod";

export const rulesTextSchema = z.string().max(200_000);
export const versionSchema = z.int().min(0).max(1_000_000_000);
export const noteSchema = z
  .string()
  .trim()
  .max(500)
  .regex(/^[^\0]*$/, "must not hold a NUL");
