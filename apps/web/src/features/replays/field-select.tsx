import type { Field } from "@crawldeck/model/fields";
import { FIELDS } from "@crawldeck/model/product";
import type { ComponentProps } from "react";
import { FIELD_LABELS } from "@/format/field";
import { Select } from "@/ui/input";

interface FieldSelectProps extends Omit<ComponentProps<typeof Select>, "value"> {
  value: Field | null;
  onPick(field: Field | null): void;
  /** The label of the empty choice, where there is one. */
  none?: string;
}

export function FieldSelect({ value, onPick, none, ...props }: FieldSelectProps) {
  return (
    <Select
      {...props}
      value={value ?? ""}
      onChange={({ target }) => onPick(FIELDS.find((field) => field === target.value) ?? null)}
    >
      {none && <option value="">{none}</option>}
      {FIELDS.map((field) => (
        <option key={field} value={field}>
          {FIELD_LABELS[field]}
        </option>
      ))}
    </Select>
  );
}
