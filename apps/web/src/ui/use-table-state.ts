import { parseAsIndex, parseAsStringLiteral, useQueryStates } from "nuqs";

export interface TableState {
  sort: string | null;
  direction: "asc" | "desc";
  offset: number;
  limit: number;
  setSort(sort: string, direction: "asc" | "desc"): void;
  /** Counted from 0. Go back to 0 when a filter changes. */
  setPage(page: number): void;
}

interface Options<Sort extends string> {
  /** The columns that the server sorts by, the default first. */
  sorts?: readonly Sort[];
  direction?: "asc" | "desc";
  limit?: number;
  /** Keeps two tables of one screen apart in the address. */
  prefix?: string;
}

/** A table's page and order, kept in the address. */
export function useTableState<const Sort extends string = never>(options: Options<Sort> = {}) {
  const { sorts = [], limit = 25, prefix = "" } = options;
  const [state, setState] = useQueryStates(
    {
      page: parseAsIndex.withDefault(0),
      sort: parseAsStringLiteral(sorts),
      direction: parseAsStringLiteral(["asc", "desc"]).withDefault(options.direction ?? "asc"),
    },
    { urlKeys: { page: `${prefix}page`, sort: `${prefix}sort`, direction: `${prefix}dir` } },
  );
  return {
    sort: (state.sort ?? sorts[0] ?? null) as Sort,
    direction: state.direction,
    offset: Math.max(0, state.page) * limit,
    limit,
    setSort: (sort, direction) => void setState({ sort: sort as Sort, direction, page: 0 }),
    setPage: (page) => void setState({ page }),
  } satisfies TableState;
}
