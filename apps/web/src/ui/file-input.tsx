import type { ComponentProps } from "react";
import { Input } from "./input";

const MOST_BYTES = 2_000_000;

/** The file's bytes, whose encoding the server works out. */
export async function readBase64(file: File, remedyWhenLarge: string): Promise<string> {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is larger than 2 MB. ${remedyWhenLarge}`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function FileInput({ onFile, ...props }: ComponentProps<"input"> & { onFile(file: File | undefined): void }) {
  return (
    <Input
      type="file"
      className="cursor-pointer pl-0 text-muted file:mr-3 file:h-full file:border-line-strong file:border-r file:bg-subtle file:px-3 file:font-medium file:text-ink"
      onChange={({ target }) => onFile(target.files?.[0])}
      {...props}
    />
  );
}
