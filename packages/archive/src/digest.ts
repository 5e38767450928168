import { hash } from "node:crypto";

export function sha256Of(body: Uint8Array): string {
  return hash("sha256", body);
}
