import { formatPath, type Step } from "../../json/json-path";
import { isObject, type JsonObject, scalarOf } from "../../json/json-value";
import type { Fact } from "../offer";
import { type KeyKind, meaningOf } from "./keys";

/** A value within an application's state, and the way to it. */
export interface StateNode {
  value: unknown;
  key: Step;
  parent: StateNode | null;
  /** The normalised cache that Apollo's references point into. */
  cache: JsonObject | null;
}

export function childOf(parent: StateNode, key: string | number, child: unknown): StateNode {
  const isCache =
    isObject(parent.value) && (parent.value.ROOT_QUERY !== undefined || (parent.parent === null && !parent.cache));
  const cache = isCache && isObject(parent.value) ? parent.value : parent.cache;
  const reference = isObject(child) ? (child.__ref ?? (child.type === "id" ? child.id : null)) : null;
  const target = typeof reference === "string" && cache && Object.hasOwn(cache, reference) ? cache[reference] : child;
  return { value: target, key, parent, cache };
}

/** The members of one kind, best name first. */
export function membersOf(node: StateNode, kind: KeyKind): (StateNode & { rank: number })[] {
  if (!isObject(node.value)) return [];
  const members: (StateNode & { rank: number })[] = [];
  for (const key in node.value) {
    const meaning = meaningOf(key);
    if (meaning === null || meaning === "foreign" || meaning.kind !== kind) continue;
    members.push({ ...childOf(node, key, node.value[key]), rank: meaning.rank });
  }
  return members.sort((one, other) => one.rank - other.rank);
}

/** The items of a list, or of a GraphQL connection. */
export function itemsOf(node: StateNode): StateNode[] {
  const { value } = node;
  if (isObject(value)) {
    const key = ["nodes", "edges"].find((each) => Array.isArray(value[each]));
    return key ? itemsOf(childOf(node, key, value[key])) : [];
  }
  return (Array.isArray(value) ? value.slice(0, 500) : []).map((item, at) => {
    const child = childOf(node, at, item);
    return isObject(item) && isObject(item.node) ? childOf(child, "node", item.node) : child;
  });
}

/** Analytics layers wrap each value in a list with one item for each product. */
export function scalarIn({ value }: StateNode): string | null {
  return scalarOf(Array.isArray(value) && value.length === 1 ? value[0] : value);
}

export function pathOf(node: StateNode): string {
  const steps: Step[] = [];
  for (let at = node; at.parent; at = at.parent) steps.push(at.key);
  return formatPath(steps.reverse());
}

export function factOf(node: StateNode, raw: string, value?: string): Fact {
  return { raw, value, path: pathOf(node) };
}
