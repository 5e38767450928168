import type { Field } from "./fields";
import type { Strategy } from "./product";

/** A value that one strategy offered for a field, with its evidence. */
export interface Candidate {
  field: Field;
  strategy: Strategy;
  /** As it would stand in the product. */
  value: string;
  /** As it stood in the page. */
  raw: string;
  /** From 0 to 1, before agreement with other strategies. */
  confidence: number;
  /** For people: the path of elements, then the path into the JSON when there is one. */
  where: string;
  /** The page's source around the value. It is untrusted HTML: show it as text. */
  excerpt: string;
}
