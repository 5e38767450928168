import { definitionOf, type Field } from "@crawldeck/model/fields";
import { fieldText, fieldValue, type Product, type Sources } from "@crawldeck/model/product";
import { FieldName } from "@/features/fields/field-name";
import { formatPercent } from "@/format/number";
import { Badge } from "@/ui/badge";
import { type Column, DataTable } from "@/ui/data-table";
import { AvailabilityBadge } from "./availability";

interface FieldTableProps {
  product: Product;
  sources: Sources;
  fields: Field[];
}

/** Each field's value, and the strategy that found it. An image's address is shown and not fetched. */
export function FieldTable({ product, sources, fields }: FieldTableProps) {
  function value(field: Field) {
    const found = fieldValue(product, field);
    if (found === undefined) return <span className="text-muted">Not looked for</span>;
    if (found === null) return <span className="text-muted">Not found</span>;
    if (field === "availability") return <AvailabilityBadge value={product.availability} />;
    return (
      <>
        <span className="line-clamp-4 whitespace-pre-line">
          {Array.isArray(found) && definitionOf(field).type === "urls" ? found.join("\n") : fieldText(product, field)}
        </span>
        {sources[field]?.disagreement?.map(({ strategy, value: other }) => (
          <span key={strategy + other} className="line-clamp-1 text-muted text-xs">
            {strategy} says {other}
          </span>
        ))}
      </>
    );
  }
  const columns: Column<Field>[] = [
    { id: "field", header: "Field", className: "text-muted", cell: (field) => <FieldName field={field} /> },
    { id: "value", header: "Value", isWide: true, className: "wrap-anywhere min-w-24 whitespace-normal", cell: value },
    { id: "source", header: "Source", cell: (field) => sources[field] && <Badge>{sources[field].strategy}</Badge> },
    {
      id: "confidence",
      header: "Confidence",
      isNumeric: true,
      hideBelow: "sm",
      className: "text-muted",
      cell: (field) => sources[field] && formatPercent(sources[field].confidence),
    },
  ];
  return (
    <DataTable
      label={`Fields of ${product.name ?? "the product"}`}
      columns={columns}
      rows={fields}
      rowKey={(field) => field}
    />
  );
}
