import { FetchFailure } from "../fetch-failure";
import { resolveHost } from "./resolve-host";

/** An early answer for a user, by look-up alone. The fetcher checks again whenever it connects. */
export async function checkHost(url: string, allowPrivate: boolean): Promise<"ok" | "unresolved" | "private"> {
  try {
    await resolveHost(new URL(url).hostname, allowPrivate);
    return "ok";
  } catch (error) {
    return error instanceof FetchFailure ? "private" : "unresolved";
  }
}
