import { describeMissingRole, hasRole, type Role } from "@crawldeck/model/role";
import { createContext, use } from "react";
import type { Outputs } from "./trpc";

type Caller = NonNullable<Outputs["account"]["me"]["caller"]>;

/** Null only while the API cannot say who it is. */
export const CallerContext = createContext<Caller | null>(null);

export const useCaller = () => use(CallerContext);

/** Why the user may not do what takes this role, or undefined. The API decides; this only spares a failure. */
export function useRefusal(needs: Role | undefined): string | undefined {
  const caller = useCaller();
  return caller && needs && !hasRole(caller.role, needs) ? describeMissingRole(caller.role, needs) : undefined;
}
