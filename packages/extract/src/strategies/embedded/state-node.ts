import { formatPath, type Step } from "../../json/json-path";
import { isObject, type JsonObject, scalarOf } from "../../json/json-value";
import type { Fact } from "../offer";
import { type KeyKind, type KeyMeaning, meaningOf } from "./keys";

/** A value within an application's state, and the way to it. */
export interface StateNode {
  value: unknown;
  key: Step;
  parent: StateNode | null;
  /** The normalised cache that Apollo's references point into. */
  cache: JsonObject | null;
  /** Its keys that mean something, best name first. Filled by `membersOf` when it is first asked. */
  known: { key: string; meaning: KeyMeaning }[] | null;
  /** Among the names for its kind of member, from 0 for the best. */
  rank: number;
}

export function nodeOf(value: unknown, key: Step, parent: StateNode | null, cache: JsonObject | null): StateNode {
  return { value, key, parent, cache, known: null, rank: 0 };
}

/** The cache that references among a node's members point into. */
export function cacheBelow({ value, parent, cache }: StateNode): JsonObject | null {
  return isObject(value) && (value.ROOT_QUERY !== undefined || (parent === null && !cache)) ? value : cache;
}

export function childOf(parent: StateNode, key: string | number, child: unknown): StateNode {
  const cache = cacheBelow(parent);
  const reference = isObject(child) ? (child.__ref ?? (child.type === "id" ? child.id : null)) : null;
  const target = typeof reference === "string" && cache && Object.hasOwn(cache, reference) ? cache[reference] : child;
  return nodeOf(target, key, parent, cache);
}

/** The members of one kind, best name first. */
export function membersOf(node: StateNode, kind: KeyKind): StateNode[] {
  const members: StateNode[] = [];
  if (!isObject(node.value)) return members;
  node.known ??= knownKeys(node.value);
  for (const { key, meaning } of node.known) {
    if (meaning.kind !== kind) continue;
    const member = childOf(node, key, node.value[key]);
    member.rank = meaning.rank;
    members.push(member);
  }
  return members;
}

function knownKeys(object: JsonObject): NonNullable<StateNode["known"]> {
  const known = [];
  for (const key in object) {
    const meaning = meaningOf(key);
    if (meaning !== null && meaning !== "foreign") known.push({ key, meaning });
  }
  return known.sort((one, other) => one.meaning.rank - other.meaning.rank);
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
export function scalarIn({ value }: Pick<StateNode, "value">): string | null {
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
