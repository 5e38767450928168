import { isSameRequest, type Part, type StoredBody, type StoredPart } from "@crawldeck/model/capture";
import type { Archive } from "./archive";
import { sha256Of } from "./digest";

/** Each part is a record of its own. One that `earlier` holds already, and whole, is not stored again. */
export function appendParts(
  archive: Archive,
  { domain, fetchedAt, earlier = [] }: { domain: string; fetchedAt: Date; earlier?: readonly StoredPart[] },
  parts: readonly Part[],
): Promise<StoredPart[]> {
  return Promise.all(
    parts.map(async ({ body, ...part }) => {
      const { url, status, contentType } = part;
      const sha256 = sha256Of(body);
      const same = earlier.find((each) => each.sha256 === sha256 && isSameRequest(each, part));
      const headers: Record<string, string> = contentType === null ? {} : { "content-type": contentType };
      const location =
        same && (await archive.isWhole(same.location))
          ? same.location
          : await archive.append(domain, { url, fetchedAt, status, headers, body }, sha256);
      const [requestBody, type] = [part.requestBody, contentType].map(storable);
      return { ...part, requestBody, contentType: type, bytes: body.length, sha256, location } as StoredPart;
    }),
  );
}

/** PostgreSQL's JSON holds no NUL and no half of a character. */
function storable(text: string | null): string | null {
  return text?.replaceAll("\0", "").toWellFormed() ?? null;
}

/** A stored response with its parts. Damage to any of them is damage to the capture. */
export async function readWhole(archive: Archive, { location, sha256, parts = [] }: StoredBody) {
  const readPart = async ({ location, sha256, bytes: _, ...part }: StoredPart): Promise<Part> => ({
    ...part,
    body: (await archive.read(location, sha256)).body,
  });
  const [capture, read] = await Promise.all([archive.read(location, sha256), Promise.all(parts.map(readPart))]);
  return { ...capture, parts: read };
}
