import { BUILT_IN_KEYS, type Field, inCatalogueOrder, isCustom, isField, labelOf } from "@crawldeck/model/fields";
import { useQuery } from "@tanstack/react-query";
import type { ComponentProps } from "react";
import { trpc } from "@/api/trpc";
import { Select } from "@/ui/input";

/** Without a domain, those of all domains. */
export function useCustomFields(domain: string | undefined): Field[] {
  return useQuery(trpc.rules.customFields.queryOptions({ domain })).data ?? [];
}

interface FieldSelectProps extends Omit<ComponentProps<typeof Select>, "value"> {
  value: Field | null;
  /** Offered after the built-in fields. */
  custom: readonly Field[];
  onPick(field: Field | null): void;
  /** The label of the empty choice, where there is one. */
  none?: string;
}

const option = (field: Field) => (
  <option key={field} value={field}>
    {labelOf(field)}
  </option>
);

export function FieldSelect({ value, custom, onPick, none, ...props }: FieldSelectProps) {
  const own = inCatalogueOrder(value ? [...custom, value] : custom).filter(isCustom);
  return (
    <Select
      {...props}
      value={value ?? ""}
      onChange={({ target }) => onPick(isField(target.value) ? target.value : null)}
    >
      {none && <option value="">{none}</option>}
      {BUILT_IN_KEYS.map(option)}
      {own.length > 0 && <optgroup label="Custom fields">{own.map(option)}</optgroup>}
    </Select>
  );
}
