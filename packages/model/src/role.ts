/** Each role may do all that the ones before it may. */
export const ROLES = ["viewer", "operator", "admin"] as const;

export type Role = (typeof ROLES)[number];

/** What a token can be limited to. Each is the name of one route, which needs the operator role. */
export const TOKEN_PURPOSES = ["captures"] as const;

export type TokenPurpose = (typeof TOKEN_PURPOSES)[number];

/** Who is acting. The name is what the records that keep an author show. */
export interface Actor {
  name: string;
  role: Role;
  /** Set for a token that may do nothing else. */
  only?: TokenPurpose;
}

export function hasRole(held: Role, needed: Role): boolean {
  return ROLES.indexOf(held) >= ROLES.indexOf(needed);
}

export function describeMissingRole(held: Role, needed: Role): string {
  return `This needs the ${needed} role, and yours is ${held}. Ask an admin.`;
}

export function lesserRole(a: Role, b: Role): Role {
  return hasRole(a, b) ? b : a;
}
