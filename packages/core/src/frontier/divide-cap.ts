export interface Claim {
  id: number;
  /** The domain's own cap while it has work, and otherwise 0. */
  wanted: number;
  depth: number;
  allowance: number;
}

/**
 * Divides the installation's cap evenly, giving no domain more than it wants, so that a dead domain can fill only
 * its own part. An allowance grows only into room that the others have really left. Returns the changes.
 */
export function divideCap(total: number, claims: readonly Claim[]): { id: number; allowance: number }[] {
  let left = total;
  const shares = claims
    .toSorted((a, b) => a.wanted - b.wanted || a.id - b.id)
    .map((claim, index) => {
      const fair = Math.min(claim.wanted, Math.ceil(left / (claims.length - index)));
      left -= fair;
      return { ...claim, fair };
    });

  let free = total - claims.reduce((sum, claim) => sum + Math.max(claim.depth, claim.allowance), 0);
  return shares.flatMap(({ id, fair, depth, allowance }) => {
    const held = Math.max(depth, allowance);
    const next = Math.min(fair, held + Math.max(0, free));
    free -= Math.max(0, next - held);
    return next === allowance ? [] : [{ id, allowance: next }];
  });
}
