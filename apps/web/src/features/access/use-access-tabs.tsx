import { useCaller } from "@/api/account";
import { AuditLog } from "./audit-log";
import { TokenSettings } from "./token-settings";
import { UserSettings } from "./user-settings";

/** The tabs of Settings that this user may open. */
export function useAccessTabs() {
  const tokens = { id: "tokens", label: "API tokens", content: <TokenSettings /> };
  if (useCaller()?.role !== "admin") return [tokens];
  return [
    { id: "users", label: "Users", content: <UserSettings /> },
    tokens,
    { id: "audit", label: "Audit log", content: <AuditLog /> },
  ];
}
