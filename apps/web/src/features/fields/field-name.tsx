import { type Field, isCustom, labelOf } from "@crawldeck/model/fields";

/** For a list of fields, where a custom one may share its name with a built-in one. */
export function FieldName({ field }: { field: Field }) {
  if (!isCustom(field)) return labelOf(field);
  return (
    <span title={field} className="block wrap-anywhere w-max max-w-28 whitespace-normal sm:max-w-32">
      {labelOf(field)} <span className="font-normal text-muted text-xs">custom</span>
    </span>
  );
}
