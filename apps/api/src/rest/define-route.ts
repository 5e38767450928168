import { parseInput } from "@crawldeck/model/parse-input";
import type { Actor, Role, TokenPurpose } from "@crawldeck/model/role";
import type { FastifyReply, FastifyRequest } from "fastify";
import * as z from "zod";
import type { ApiServices } from "../context";

export interface RestContext extends ApiServices {
  actor: Actor;
  reply: FastifyReply;
}

/** A refusal whose status no InputError implies. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly headers: Record<string, string> = {},
    /** More keys for the answer. */
    readonly details: object = {},
  ) {
    super(message);
  }
}

interface Description {
  /** The operation's id in the OpenAPI document. */
  id: string;
  method: "get" | "post";
  /** Below /api/v1, with parameters in braces. */
  path: string;
  role: Role;
  /** A token that is limited to this purpose may call it. */
  purpose?: TokenPurpose;
  /** It reads the request's stream itself, and `body` only describes it. */
  readsBody?: boolean;
  summary: string;
  status?: 200 | 201 | 202;
  /** For an answer that is not JSON. */
  mediaTypes?: string[];
  /** What this route may answer beside the refusals that all share. */
  refusals?: Partial<Record<404 | 410 | 429, string>>;
}

interface Schemas<Params, Query, Body, Response> {
  params?: Params;
  query?: Query;
  body?: Body;
  response: Response;
}

export interface RestRoute extends Description, Schemas<z.ZodObject, z.ZodObject, z.ZodObject, z.ZodType> {
  answer(request: FastifyRequest, ctx: RestContext): Promise<unknown>;
}

/** One set of schemas checks the request, types the handler and writes the OpenAPI document. */
export function defineRoute<
  Params extends z.ZodObject,
  Query extends z.ZodObject,
  Body extends z.ZodObject,
  Response extends z.ZodType,
>(
  route: Description & Schemas<Params, Query, Body, Response>,
  handle: (
    ctx: RestContext,
    input: { params: z.output<Params>; query: z.output<Query>; body: z.output<Body> },
  ) => Promise<NoInfer<z.output<Response>>>,
): RestRoute {
  // A misspelt filter must not quietly return everything.
  const read = <Schema extends z.ZodObject>(schema: Schema | undefined, value: unknown) =>
    parseInput((schema ?? z.object({})).strict(), value ?? {}) as z.output<Schema>;
  return {
    ...route,
    answer: (request, ctx) =>
      handle(ctx, {
        params: read(route.params, request.params),
        query: read(route.query, request.query),
        body: read(route.body, request.body),
      }),
  };
}
