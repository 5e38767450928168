import { Search } from "lucide-react";
import { Input } from "./input";

export function FilterBox({ label, value, onChange }: { label: string; value: string; onChange(value: string): void }) {
  return (
    <div className="relative min-w-40 flex-1 sm:min-w-56 sm:max-w-72">
      <Search className="pointer-events-none absolute top-2.25 left-2.5 size-3.5 text-muted" />
      <Input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={300}
        className="text-ellipsis pl-8"
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  );
}
