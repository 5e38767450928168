import { type Field, isField } from "@crawldeck/model/fields";
import { createParser } from "nuqs";
import { href } from "@/ui/link";

export const parseAsField = createParser<Field>({ parse: (text) => (isField(text) ? text : null), serialize: String });

/** A field's chart, in its domain's Fields tab. */
export const fieldHref = (domain: string, field?: Field, range?: "30d" | "90d"): string =>
  href("/domains", { domain, tab: "fields", field, range });
