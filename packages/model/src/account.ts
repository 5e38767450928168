import * as z from "zod";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "./password-length";
import { ROLES, TOKEN_PURPOSES } from "./role";

/** With no space or bracket, so that no user can pass for a token or a command in the audit log. */
export const userNameSchema = z
  .string()
  .trim()
  .normalize()
  .max(64, "takes at most 64 characters")
  .regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}._@+-]*$/u, "takes letters, digits and . _ @ + - with no space");

export const passwordSchema = z
  .string()
  .min(MIN_PASSWORD_LENGTH, `takes at least ${MIN_PASSWORD_LENGTH} characters`)
  .max(MAX_PASSWORD_LENGTH, `takes at most ${MAX_PASSWORD_LENGTH} characters`)
  .regex(/^\P{Cc}*$/u, "takes one line of text");

export const roleSchema = z.enum(ROLES, `must be one of ${ROLES.join(", ")}`);

export const newTokenSchema = z.object({
  name: z
    .string()
    .trim()
    .min(1, "must not be empty")
    .max(64, "takes at most 64 characters")
    .regex(/^\P{C}*$/u, "takes one line of text"),
  role: roleSchema.default("viewer"),
  /** With it, the role is the one that the purpose needs. */
  only: z.enum(TOKEN_PURPOSES, `must be ${TOKEN_PURPOSES.join(" or ")}`).optional(),
  /** Null for a token that works until it is revoked. */
  days: z.int().min(1).max(3650).nullable().default(null),
});

export type NewToken = z.output<typeof newTokenSchema>;
