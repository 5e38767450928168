import { type PointerEvent, use, useRef, useState } from "react";
import { IsStandIn } from "./states";

interface Holding<Row> {
  rowKey(row: Row): string | number;
  /** What was asked for. Rows of another order, page or filter are shown at once. */
  view?: string;
  /** A row that has left a ranking stays too, since the rows below it would move up. */
  keepsLeavers?: boolean;
}

/** Keeps live rows in their places while a mouse is over the element that is given `holder`. */
export function useHeldRows<Row>(rows: Row[], { rowKey, keepsLeavers, ...asked }: Holding<Row>) {
  const view = `${asked.view} ${use(IsStandIn)}`;
  const [isUnderMouse, setUnderMouse] = useState(false);
  const shown = useRef({ rows, view });

  function arrange(): Row[] {
    const current = new Map(rows.map((row) => [rowKey(row), row]));
    const staying = shown.current.rows.flatMap((row) => current.get(rowKey(row)) ?? (keepsLeavers ? [row] : []));
    const places = new Set(staying.map(rowKey));
    const arrivals = rows.filter((row) => !places.has(rowKey(row)));
    return [...staying, ...arrivals].slice(0, Math.max(staying.length, rows.length));
  }
  shown.current = { rows: isUnderMouse && shown.current.view === view ? arrange() : rows, view };
  // An element that is removed under the mouse is never left.
  if (isUnderMouse && shown.current.rows.length === 0) setUnderMouse(false);

  const holder = {
    onPointerEnter: ({ pointerType }: PointerEvent) => setUnderMouse(pointerType === "mouse"),
    onPointerLeave: () => setUnderMouse(false),
  };
  return { rows: shown.current.rows, holder };
}
