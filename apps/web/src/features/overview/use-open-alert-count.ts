import { useQuery } from "@tanstack/react-query";
import { trpc } from "@/api/trpc";

export function useOpenAlertCount(): number | undefined {
  return useQuery(trpc.alerts.list.queryOptions({ limit: 1 })).data?.total;
}
