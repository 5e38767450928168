import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";

/** The document leaves room for later keys. Today's answers must hold none that it does not name. */
const closed = (_, schema) =>
  schema?.properties && schema.type === "object" ? { additionalProperties: false, ...schema } : schema;

/** A client of the REST API that throws when an answer is not what the served OpenAPI document promises. */
export async function openRest(url) {
  const text = await (await fetch(`${url}/api/v1/openapi.json`)).text();
  const document = JSON.parse(text);
  const ajv = addFormats(new Ajv2020({ strict: false })).addSchema(JSON.parse(text, closed), "api");

  async function call(path, sent, headers = {}) {
    const method = sent ? "post" : "get";
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: { ...headers, ...(sent && { "content-type": "application/json" }) },
      body: sent && (typeof sent === "string" ? sent : JSON.stringify(sent)),
    });
    const [{ status }, body] = [response, await response.json()];
    const template = Object.keys(document.paths).find((each) =>
      new RegExp(`^${each.replace(/\{\w+\}/g, "[^/]+")}(\\?|$)`).test(path),
    );
    const pointer = ["paths", template, method, "responses", `${status}`, "content", "application/json", "schema"];
    const check = ajv.getSchema(
      `api#/${pointer.map((step) => encodeURIComponent(step.replaceAll("/", "~1"))).join("/")}`,
    );
    if (!check?.(body)) {
      throw new Error(
        `${path} answered ${status} ${JSON.stringify(body)}: ${check ? ajv.errorsText(check.errors) : "undocumented"}`,
      );
    }
    return { status, body, headers: response.headers };
  }

  /** The items of every page. `path` has a query. */
  async function all(path, cursor) {
    const { body } = await call(cursor ? `${path}&cursor=${cursor}` : path);
    return body.nextCursor ? [...body.data, ...(await all(path, body.nextCursor))] : body.data;
  }
  return { document, call, all };
}
