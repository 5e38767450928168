import type { Discovery } from "@crawldeck/core/frontier/outcome";
import { listBacklog } from "@crawldeck/db/backlog/list";
import { combine, type Results } from "./batch";
import { type BacklogPage, readBacklogPage } from "./read-backlog-page";
import type { Site } from "./site";

const PAGES_AT_ONCE = 16;
const SMALLEST_OFFER = 200;
const LARGEST_OFFER = 5000;

/** Reads the backlog's captures beside the commits, which must not wait for a large sitemap, and offers their URLs. */
export class BacklogReader {
  private feeds: BacklogPage[] = [];

  constructor(private readonly site: Site) {}

  get hasDiscoveries(): boolean {
    return this.feeds.length > 0;
  }

  /** With room for more than the one feed in hand, the next is read while that one is committed. */
  isShortOf(room: number): boolean {
    const [only, second] = this.feeds;
    return !only || (!second && only.found.length > LARGEST_OFFER && room > only.remaining + LARGEST_OFFER);
  }

  /** Sitemaps go first, since they hold more new URLs for each reading. */
  async read(): Promise<void> {
    const { services, domain } = this.site;
    const inHand = this.feeds.map(({ id }) => id);
    const sitemaps = await listBacklog(services.db, domain.id, "sitemap", inHand.length + 1);
    const rows = sitemaps.length > 0 ? sitemaps : await listBacklog(services.db, domain.id, "links", PAGES_AT_ONCE);
    const unread = rows.filter(({ id }) => !inHand.includes(id));
    const read = await Promise.all(unread.map((row) => readBacklogPage(this.site, row)));
    this.feeds.push(...read);
  }

  /** Twice the room, because some will be known. */
  offer(room: number): Results {
    const size = Math.min(LARGEST_OFFER, Math.max(SMALLEST_OFFER, 2 * room));
    const discoveries = this.feeds.map(({ id, found, nextCursor, remaining }): Discovery => {
      const cursorAfter = (taken: number) => found[taken]?.position ?? nextCursor;
      return { from: "backlog", id, found: found.slice(0, size), cursorAfter, remaining };
    });
    return combine({ discoveries }, ...this.feeds.map((feed) => feed.results));
  }

  /** `taken` comes from the commit. A feed that was read while it ran is not in it. */
  advance(taken: ReadonlyMap<number, number>): void {
    this.feeds = this.feeds.flatMap((feed) => {
      const count = taken.get(feed.id);
      if (count === undefined) return [feed];
      const found = feed.found.slice(count);
      return found.length > 0 ? [{ ...feed, found, remaining: feed.remaining - count, results: {} }] : [];
    });
  }
}
