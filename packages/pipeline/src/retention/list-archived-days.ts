import type { Archive, ArchivedDay } from "@crawldeck/archive/archive";

interface Listing {
  last?: { days: ArchivedDay[]; atMs: number; tookMs: number };
  walking?: Promise<ArchivedDay[]>;
}

/** A listing rests for this many times as long as it took, so walking takes a hundredth of the time. */
const REST = 100;
const NOTICEABLE_MS = 100;
const OLDEST_MS = 10 * 60_000;

const listings = new WeakMap<Archive, Listing>();

async function walk(archive: Archive, listing: Listing): Promise<ArchivedDay[]> {
  const startedMs = Date.now();
  const days = await archive.listDays().finally(() => {
    listing.walking = undefined;
  });
  listing.last = { days, atMs: Date.now(), tookMs: Date.now() - startedMs };
  return days;
}

/** Listing the days looks at every file. So the last listing of a large archive answers, while the next is made. */
export function listArchivedDays(archive: Archive): Promise<ArchivedDay[]> | ArchivedDay[] {
  const listing = listings.get(archive) ?? {};
  listings.set(archive, listing);
  const { last } = listing;
  const ageMs = Date.now() - (last?.atMs ?? 0);
  const usable = last && last.tookMs > NOTICEABLE_MS && ageMs < OLDEST_MS ? last : null;
  if (usable && ageMs < Math.min(REST * usable.tookMs, OLDEST_MS / 2)) return usable.days;

  listing.walking ??= walk(archive, listing);
  if (!usable) return listing.walking;
  // A failure is reported once the last listing is too old to stand in.
  listing.walking.catch(() => {});
  return usable.days;
}
