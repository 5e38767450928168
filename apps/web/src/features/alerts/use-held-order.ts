import { useRef, useState } from "react";
import type { Alert } from "./alert-badges";

/** Keeps alerts in their places while the pointer is over them, so that acknowledging one does not move the next. */
export function useHeldOrder() {
  const shown = useRef<string[]>([]);
  const [isHeld, setHeld] = useState(false);
  function arrange(alerts: Alert[]): Alert[] {
    const placeOf = ({ id }: Alert) => (shown.current.includes(id) ? shown.current.indexOf(id) : shown.current.length);
    const arranged = isHeld ? alerts.toSorted((a, b) => placeOf(a) - placeOf(b)) : alerts;
    shown.current = arranged.map(({ id }) => id);
    return arranged;
  }
  return { arrange, holder: { onPointerEnter: () => setHeld(true), onPointerLeave: () => setHeld(false) } };
}
