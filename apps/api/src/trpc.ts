import { InputError, messageOf, NotFoundError } from "@crawldeck/core/model/input-error";
import { describeIssue } from "@crawldeck/core/model/parse-input";
import { describeMissingRole, hasRole } from "@crawldeck/core/model/role";
import { initTRPC, TRPCError } from "@trpc/server";
import { ZodError } from "zod";
import type { Context } from "./context";

const t = initTRPC.context<Context>().create({
  isDev: false,
  sse: { ping: { enabled: true, intervalMs: 2000 }, client: { reconnectAfterInactivityMs: 6000 } },
});

const withClearErrors = t.procedure.use(async ({ ctx, path, next }) => {
  const result = await next();
  if (result.ok) return result;
  const { cause, code } = result.error;
  if (cause instanceof InputError) {
    throw new TRPCError({ code: cause instanceof NotFoundError ? "NOT_FOUND" : "BAD_REQUEST", message: cause.message });
  }
  if (cause instanceof ZodError && code === "BAD_REQUEST") throw new TRPCError({ code, message: describeIssue(cause) });
  if (code !== "INTERNAL_SERVER_ERROR") return result;
  // The outer message of a failed query holds its parameters, which may be secrets.
  ctx.log.error({ path }, messageOf(result.error));
  throw new TRPCError({ code, message: messageOf(result.error) });
});

export const router = t.router;
/** Reads. */
export const viewerProcedure = withClearErrors.use(async ({ ctx, type, path, getRawInput, next }) => {
  if (type !== "query" || !ctx.sharesReads) return next();
  return ctx.pulse.share(`${path} ${JSON.stringify(await getRawInput())}`, () => next());
});
/** Reads what no other dashboard may be handed: progress between beats, or work that its caller can abort. */
export const unsharedViewerProcedure = withClearErrors;
/** Changes something. */
export const operatorProcedure = withClearErrors.use(({ ctx, next }) => next().finally(ctx.pulse.forget));
/** Manages who may do what. */
export const adminProcedure = operatorProcedure.use(({ ctx, next }) => {
  if (hasRole(ctx.role, "admin")) return next();
  throw new TRPCError({ code: "FORBIDDEN", message: describeMissingRole(ctx.role, "admin") });
});
