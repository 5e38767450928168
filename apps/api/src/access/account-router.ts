import { setPassword } from "@crawldeck/db/accounts/change-users";
import { loginOf } from "@crawldeck/db/accounts/login-of";
import { recordSignIn } from "@crawldeck/db/accounts/sessions";
import { passwordSchema } from "@crawldeck/model/account";
import { InputError } from "@crawldeck/model/input-error";
import { MAX_PASSWORD_LENGTH } from "@crawldeck/model/password-length";
import { TRPCError } from "@trpc/server";
import * as z from "zod";
import { publicProcedure, router, signedInProcedure } from "../trpc";
import { identifyCaller } from "./admit";
import { hashPassword } from "./hash-password";
import { limitGuesses } from "./limit-guesses";

const guess = z.string().max(MAX_PASSWORD_LENGTH);

export const accountRouter = router({
  me: publicProcedure.query(async ({ ctx: { gate, http, sharesReads } }) => ({
    caller: await identifyCaller(gate, http.headers, sharesReads),
    hasAccounts: await gate.hasAccounts(),
  })),

  signIn: publicProcedure
    .input(z.object({ name: z.string().max(200), password: guess }))
    .mutation(async ({ ctx, input }) => {
      const login = loginOf(input.name);
      const session = await limitGuesses(ctx, login, async () =>
        (await ctx.gate.sessions()).begin(login, input.password),
      );
      if (!session) throw new TRPCError({ code: "UNAUTHORIZED", message: "The name or the password is wrong." });
      await recordSignIn(ctx.db, session.user, ctx.http.address);
      ctx.http.setHeader("set-cookie", session.cookies);
    }),

  signOut: publicProcedure.mutation(async ({ ctx: { gate, http } }) => {
    if (http.headers.cookie) http.setHeader("set-cookie", await (await gate.sessions()).end(http.headers.cookie));
  }),

  /** Ends the user's sessions, and begins a new one in this browser. */
  changePassword: signedInProcedure
    .input(z.object({ current: guess, password: passwordSchema }))
    .mutation(async ({ ctx, input: { current, password } }) => {
      const { db, http, user } = ctx;
      const sessions = await ctx.gate.sessions();
      const isRight = await limitGuesses(ctx, loginOf(user), () =>
        sessions.isPassword(http.headers.cookie ?? "", current),
      );
      if (!isRight) throw new InputError("The current password is wrong.");
      await setPassword(db, { name: user, passwordHash: await hashPassword(password), by: user });
      http.setHeader("set-cookie", (await sessions.begin(loginOf(user), password))?.cookies ?? []);
    }),
});
