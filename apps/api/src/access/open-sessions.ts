import { createHash } from "node:crypto";
import { ensureCookieKey } from "@crawldeck/db/accounts/sessions";
import type { Db } from "@crawldeck/db/connect";
import { credentials, sessions, users, verifications } from "@crawldeck/db/schema/accounts";
import { MAX_PASSWORD_LENGTH } from "@crawldeck/model/password-length";
import { ROLES } from "@crawldeck/model/role";
import { drizzleAdapter } from "better-auth/adapters/drizzle";
import { isAPIError } from "better-auth/api";
import { betterAuth } from "better-auth/minimal";

const SESSION_DAYS = 14;

export type Sessions = Awaited<ReturnType<typeof openSessions>>;

/** Passwords, sessions and their cookies, by better-auth. None of its routes is served, so nobody can sign up. */
export async function openSessions(db: Db, publicUrl = "http://127.0.0.1") {
  const secret = await ensureCookieKey(db);
  const { api } = betterAuth({
    secret,
    baseURL: new URL(publicUrl).origin,
    database: drizzleAdapter(db, {
      provider: "pg",
      schema: { user: users, account: credentials, session: sessions, verification: verifications },
    }),
    emailAndPassword: { enabled: true, disableSignUp: true, maxPasswordLength: MAX_PASSWORD_LENGTH },
    user: { additionalFields: { role: { type: [...ROLES], input: false } } },
    session: { expiresIn: SESSION_DAYS * 86_400, disableSessionRefresh: true },
    telemetry: { enabled: false },
    // It would log a failed query with its parameters.
    logger: { disabled: true },
    advanced: {
      database: { generateId: false },
      useSecureCookies: publicUrl.startsWith("https:"),
      // A browser sends a host's cookies to all of its ports, so each installation has a name of its own.
      cookiePrefix: `crawldeck-${createHash("sha256").update(secret).digest("hex").slice(0, 8)}`,
    },
  });

  return {
    async findUser(cookie: string) {
      return (await api.getSession({ headers: new Headers({ cookie }) }))?.user ?? null;
    },
    /** Null for a wrong password and for an unknown login, which take equally long. */
    async begin(login: string, password: string) {
      try {
        const { headers, response } = await api.signInEmail({ body: { email: login, password }, returnHeaders: true });
        return { user: response.user, cookies: headers.getSetCookie() };
      } catch (error) {
        if (isAPIError(error) && error.statusCode === 401) return null;
        throw error;
      }
    },
    async isPassword(cookie: string, password: string): Promise<boolean> {
      try {
        return (await api.verifyPassword({ body: { password }, headers: new Headers({ cookie }) })).status;
      } catch (error) {
        if (isAPIError(error) && error.statusCode === 400) return false;
        throw error;
      }
    },
    /** Returns the cookies that clear the browser's. */
    async end(cookie: string): Promise<string[]> {
      return (await api.signOut({ headers: new Headers({ cookie }), returnHeaders: true })).headers.getSetCookie();
    },
  };
}
