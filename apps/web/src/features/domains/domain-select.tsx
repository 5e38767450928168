import { useQuery } from "@tanstack/react-query";
import type { ComponentProps } from "react";
import { trpc } from "@/api/trpc";
import { Select } from "@/ui/input";

/** `none` is the label of the empty choice. */
export function DomainSelect({ none, ...props }: ComponentProps<typeof Select> & { none: string }) {
  const { data: names = [] } = useQuery(trpc.domains.names.queryOptions());
  return (
    <Select {...props}>
      <option value="">{none}</option>
      {names.map(({ domain, title }) => (
        <option key={domain} value={domain}>
          {title}
        </option>
      ))}
    </Select>
  );
}
