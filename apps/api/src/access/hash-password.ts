/** better-auth is loaded on demand: an installation with no accounts never needs it. */
export async function hashPassword(password: string): Promise<string> {
  return (await import("better-auth/crypto")).hashPassword(password);
}
