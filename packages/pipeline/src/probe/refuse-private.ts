import { checkHost } from "@crawldeck/fetch/guard/check-host";
import { InputError } from "@crawldeck/model/input-error";

export const PRIVATE_REMEDY = 'Tick "Allow private addresses" to crawl it, which takes an admin.';

/** An early answer for the operator, with its remedy. The fetcher checks again at every connection. */
export async function refusePrivate(url: string, allowPrivate: boolean): Promise<void> {
  if (allowPrivate || (await checkHost(url, false)) !== "private") return;
  throw new InputError(`${new URL(url).hostname} is a private address. ${PRIVATE_REMEDY}`);
}
