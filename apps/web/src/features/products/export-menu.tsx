import { DAY_MS, dayOf } from "@crawldeck/model/day";
import { CHANGES_KEPT_DAYS } from "@crawldeck/model/product-change";
import { Download } from "lucide-react";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Checkbox, FormField, Input } from "@/ui/input";
import { Popover } from "@/ui/popover";

const FORMATS = [
  ["excel", "Excel", "CSV that keeps SKUs and GTINs as text"],
  ["excel-semicolon", "Excel with decimal commas", "The same, where 12.50 is written 12,50"],
  ["csv", "CSV", "Plain values, for other programs"],
  ["jsonl", "JSON lines", "With variants and sources"],
  ["parquet", "Parquet", "Typed columns, for a data warehouse"],
] as const;

/** A browser shows no reason for a refused download, so the menu must say it first. */
function faultOf(since: string): string | undefined {
  if (!/^(19|[2-8]\d)\d\d-/.test(since)) return "Give a day and a time";
  const isTooOld = Date.parse(`${since}Z`) < Date.now() - CHANGES_KEPT_DAYS * DAY_MS;
  return isTooOld ? `Changes are kept for ${CHANGES_KEPT_DAYS} days. For more, export everything` : undefined;
}

/** `filters` are the screen's, which bear the names of the export's parameters. */
export function ExportMenu({ filters }: { filters: Record<string, string | null> }) {
  const [isOpen, setOpen] = useState(false);
  const [history, setHistory] = useState(false);
  const [wantsOffers, setWantsOffers] = useState(false);
  const [days, setDays] = useState({ from: "", to: "" });
  const [since, setSince] = useState<string | null>(null);
  const isReversed = history && days.to !== "" && days.from > days.to;
  const sinceFault = since === null ? undefined : faultOf(since);
  const isUnfit = isReversed || sinceFault !== undefined;

  function addressOf(format: string) {
    const query = Object.entries({
      format,
      ...filters,
      history,
      ...(history && days),
      since: since && `${since}Z`,
      rows: wantsOffers && "offers",
    });
    return `/api/v1/export?${new URLSearchParams(query.flatMap(([key, value]) => (value ? [[key, String(value)]] : [])))}`;
  }

  const trigger = (
    <Button className="ml-auto">
      <Download /> Export
    </Button>
  );
  return (
    <Popover
      label="Export"
      trigger={trigger}
      open={isOpen}
      onOpenChange={setOpen}
      className="max-h-(--radix-popover-content-available-height) w-80 overflow-y-auto p-1.5"
    >
      <p className="px-2 py-1.5 text-muted text-xs">
        {since === null ? "Every product" : "Every new row"}{" "}
        {Object.values(filters).some(Boolean) ? "that matches the filters" : "of every domain"}
      </p>
      {FORMATS.map(([format, label, hint]) => (
        <a
          key={format}
          href={isUnfit ? undefined : addressOf(format)}
          aria-disabled={isUnfit}
          download
          onClick={() => setOpen(false)}
          className="block rounded-md px-2 py-1.5 hover:bg-subtle aria-disabled:pointer-events-none aria-disabled:opacity-50"
        >
          <span className="block font-medium">{label}</span>
          <span className="block text-muted text-xs">
            {wantsOffers && format === "jsonl" ? "One offer on each line" : hint}
          </span>
        </a>
      ))}
      <Checkbox
        className="mt-1.5 border-t px-2 pt-2.5 pb-1"
        label="One row for each variant"
        hint="Its codes, price and stock"
        checked={wantsOffers}
        onChange={({ target }) => setWantsOffers(target.checked)}
      />
      <Checkbox
        className="px-2 py-1"
        label="With history"
        hint="Every capture, and not only the newest"
        checked={history}
        onChange={({ target }) => setHistory(target.checked)}
      />
      {history && (
        <div className="grid grid-cols-2 gap-2 px-2 pt-1 pb-2">
          <FormField label="First day, UTC">
            <Input type="date" value={days.from} onChange={({ target }) => setDays({ ...days, from: target.value })} />
          </FormField>
          <FormField label="Last day" error={isReversed ? "Before the first" : undefined}>
            <Input type="date" value={days.to} onChange={({ target }) => setDays({ ...days, to: target.value })} />
          </FormField>
        </div>
      )}
      <Checkbox
        className="px-2 py-1"
        label="Only what is new"
        hint="Rows recorded, corrected or changed in state"
        checked={since !== null}
        onChange={({ target }) => setSince(target.checked ? `${dayOf(Date.now() - DAY_MS)}T00:00` : null)}
      />
      {since !== null && (
        <div className="px-2 pt-1 pb-2">
          <FormField label="Since, UTC" error={sinceFault}>
            <Input type="datetime-local" value={since} onChange={({ target }) => setSince(target.value)} />
          </FormField>
        </div>
      )}
    </Popover>
  );
}
