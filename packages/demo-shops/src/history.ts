import { articlesBetween } from "./catalogue/article";
import { chance } from "./catalogue/chance";
import { DAY_MS, dayOf, startOfDay } from "./days";
import { type Reply, replyTo } from "./reply";
import type { ShopDefinition } from "./shop-definition";
import { siteOf } from "./site";

const HISTORY_DAYS = 14;

export interface PastVisit extends Reply {
  url: string;
  fetchedAt: Date;
}

/** The days that have a history, oldest first and ending with the story's yesterday. */
export function historyDays(storyDay: string): string[] {
  return Array.from({ length: HISTORY_DAYS }, (_, n) => dayOf(startOfDay(storyDay) - (HISTORY_DAYS - n) * DAY_MS));
}

/** What a crawler would have fetched on `day`: the same pages in the same shuffled order each day, evenly spread. */
export function* historyOf(
  definition: ShopDefinition,
  { origin, storyDay, day }: { origin: string; storyDay: string; day: string },
): Iterable<PastVisit> {
  if (!historyDays(storyDay).includes(day)) {
    throw new RangeError(`${day} is not one of the ${HISTORY_DAYS} days before ${storyDay}.`);
  }
  const site = siteOf(definition, new URL(origin).origin, storyDay);
  const paths = articlesBetween(definition, 0, definition.productsInHistory)
    .slice(0, definition.productsInHistory)
    .map(({ path }) => path)
    .sort((a, b) => chance(a) - chance(b));

  for (const [place, path] of paths.entries()) {
    const ms = startOfDay(day) + Math.floor(((place + chance(path, day)) * DAY_MS) / paths.length);
    const url = site.origin + path;
    yield { url, fetchedAt: new Date(ms), ...replyTo(site, new URL(url), ms) };
  }
}
