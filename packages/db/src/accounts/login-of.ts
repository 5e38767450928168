import { createHash } from "node:crypto";

/** better-auth knows a user by an email address. No mail is sent to users, so one is made from the name. */
export function loginOf(name: string): string {
  return `${createHash("sha256").update(name.trim().normalize().toLowerCase()).digest("hex")}@users.invalid`;
}
