import { Input } from "@/ui/input";

export function NoteInput({ value, onChange }: { value: string; onChange(note: string): void }) {
  return (
    <Input
      aria-label="Note"
      placeholder="A note, if you like"
      maxLength={500}
      className="max-w-80 flex-[1_1_8rem]"
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
