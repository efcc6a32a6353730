import { useRef, useState } from "preact/hooks";

const DRAG_THRESHOLD_PX = 6;

/** A lifted piece: where it came from, the square under it, and the pointer's place as shares of the board. */
export interface Drag {
  from: string;
  over?: string;
  x: number;
  y: number;
}

/** Dragging by mouse or finger across `squares`, in reading order. A press that does not travel stays a click. */
export function useDrag(squares: string[], canLift: (square: string) => boolean, onDrop: (drag: Drag) => void) {
  const [drag, setDrag] = useState<Drag | null>(null);
  const press = useRef<{ from: string; clientX: number; clientY: number; lifted: boolean } | null>(null);

  function locate(event: PointerEvent) {
    const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
    const [x, y] = [(event.clientX - left) / width, (event.clientY - top) / width];
    const inside = x >= 0 && x < 1 && y >= 0 && y < 1;
    return { x, y, over: inside ? squares[Math.floor(y * 8) * 8 + Math.floor(x * 8)] : undefined };
  }

  function onPointerDown(event: PointerEvent) {
    const { over } = locate(event);
    const { clientX, clientY, button } = event;
    press.current = button === 0 && over && canLift(over) ? { from: over, clientX, clientY, lifted: false } : null;
  }

  function onPointerMove(event: PointerEvent) {
    const held = press.current;
    if (!held || !event.buttons) return;
    held.lifted ||= Math.hypot(event.clientX - held.clientX, event.clientY - held.clientY) > DRAG_THRESHOLD_PX;
    if (!held.lifted) return;
    // With the pointer captured by the board, the release is no click on a square.
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    setDrag({ from: held.from, ...locate(event) });
  }

  function onPointerCancel() {
    press.current = null;
    setDrag(null);
  }

  function onPointerUp(event: PointerEvent) {
    if (press.current?.lifted) onDrop({ from: press.current.from, ...locate(event) });
    onPointerCancel();
  }

  return { drag, handlers: { onPointerDown, onPointerMove, onPointerUp, onPointerCancel } };
}
