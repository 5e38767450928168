import { useQuery } from "@tanstack/react-query";
import { trpc } from "@/api/trpc";

/** The name that people know a domain by: a demo shop's title, or the host name in its own script. */
export function useDomainTitle(domain: string): string {
  const { data } = useQuery(trpc.domains.names.queryOptions());
  return data?.find((each) => each.domain === domain)?.title ?? domain;
}

export function DomainName({ domain }: { domain: string }) {
  return useDomainTitle(domain);
}
