import * as z from "zod";
import { createDocument, type ZodOpenApiOperationObject, type ZodOpenApiPathsObject } from "zod-openapi";
import type { RestRoute } from "./define-route";

const errorSchema = z.object({ error: z.string().describe("The cause, in a sentence") }).meta({ id: "Error" });
const retrySchema = z.object({ "Retry-After": z.int().describe("Seconds until there may be room") });

const SHARED_REFUSALS = {
  400: "The request is malformed or out of range",
  401: "The token is missing or not valid",
  403: "The caller's role, or the token's limit, does not allow it",
};

const json = (schema: z.ZodType) => ({ "application/json": { schema } });

function describeOperation(route: RestRoute): ZodOpenApiOperationObject {
  const { params, query, body, mediaTypes } = route;
  const content = mediaTypes
    ? Object.fromEntries(mediaTypes.map((type) => [type, { schema: z.string() }]))
    : json(route.response);
  const refusals = Object.entries({
    ...SHARED_REFUSALS,
    ...(body && { 413: "The body is too large", 415: "The body is not sent as JSON" }),
    ...route.refusals,
  });
  return {
    operationId: route.id,
    summary: route.summary,
    description: `Needs the ${route.role} role${route.purpose ? `, or a token that is limited to ${route.purpose}` : ""}.`,
    requestParams: { ...(params && { path: params }), ...(query && { query }) },
    requestBody: body && { required: !body.safeParse({}).success, content: json(body.strict()) },
    responses: Object.fromEntries([
      [route.status ?? 200, { description: route.status === 202 ? "Accepted" : "OK", content }],
      ...refusals.map(([status, description]) => [
        status,
        { description, content: json(errorSchema), headers: status === "429" ? retrySchema : undefined },
      ]),
    ]),
  };
}

export function describeApi(routes: readonly RestRoute[], prefix: string) {
  const paths: ZodOpenApiPathsObject = {};
  for (const route of routes) paths[route.path] = { ...paths[route.path], [route.method]: describeOperation(route) };
  return createDocument(
    {
      openapi: "3.1.0",
      info: { title: "Crawldeck", version: "1" },
      servers: [{ url: prefix }],
      // An installation on loopback with no accounts asks for no token.
      security: [{ token: [] }, {}],
      components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
      paths,
    },
    {
      // Answers gain keys in later releases, which a generated client must not refuse.
      override({ jsonSchema, io }) {
        if (io === "output" && jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
      },
    },
  );
}
