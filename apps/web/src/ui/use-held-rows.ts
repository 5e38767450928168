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
  const shown = useRef(rows);
  const [heldView, holdView] = useState<string | null>(null);
  const isHeld = heldView === view;

  if (isHeld) {
    const current = new Map(rows.map((row) => [rowKey(row), row]));
    const staying = shown.current.flatMap((row) => current.get(rowKey(row)) ?? (keepsLeavers ? [row] : []));
    const places = new Set(staying.map(rowKey));
    const arrivals = rows.filter((row) => !places.has(rowKey(row)));
    shown.current = [...staying, ...arrivals].slice(0, Math.max(staying.length, rows.length));
  } else shown.current = rows;
  if (heldView && !isHeld) holdView(null);

  const holder = {
    onPointerMove: ({ pointerType }: PointerEvent) => pointerType === "mouse" && !isHeld && holdView(view),
    onPointerLeave: () => holdView(null),
  };
  return { rows: shown.current, holder };
}
