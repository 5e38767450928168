import * as z from "zod";

/** What a snapshot of the database holds beside its rows. It is read from the catalogue, so it covers every table. */
export const outlineSchema = z.object({
  /** The time stamp of the last migration applied. */
  migratedTo: z.int(),
  tables: z.array(
    z.object({
      name: z.string(),
      /** Without the generated ones. */
      columns: z.array(z.string()),
      partition: z
        .object({ of: z.string(), bound: z.string().regex(/^FOR VALUES FROM \('[\d :.+-]+'\) TO \('[\d :.+-]+'\)$/) })
        .nullable(),
    }),
  ),
  sequences: z.array(z.object({ name: z.string(), value: z.string().regex(/^-?\d+$/) })),
});
export type Outline = z.infer<typeof outlineSchema>;
export type Table = Outline["tables"][number];

export const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;

/** A table as COPY names it. */
export function copyTarget({ name, columns }: Table): string {
  return `${quoted(name)} (${columns.map(quoted).join(", ")})`;
}
