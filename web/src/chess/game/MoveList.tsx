import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dice } from "../board/Dice";
import type { Step } from "./timeline";
import type { Cursor } from "./usePlayback";

/** Every turn, the buttons that step through them, and `children` as further buttons. */
export function MoveList({ cursor, children }: { cursor: Cursor; children: ComponentChildren }) {
  const { steps, index, go } = cursor;
  const list = useRef<HTMLOListElement>(null);
  const last = steps.length - 1;
  useStepKeys(cursor);

  // Not scrollIntoView, which would also scroll the page away from the board.
  useLayoutEffect(() => {
    const scroller = list.current!;
    const current = scroller.querySelector<HTMLElement>("[aria-current]");
    scroller.scrollTop = (current?.offsetTop ?? 0) - scroller.clientHeight / 2;
  }, [index]);

  const jump = (at: number, label: ComponentChildren) => (
    <button key={at} type="button" tabIndex={-1} aria-current={at === index || undefined} onClick={() => go(at)}>
      {label}
    </button>
  );

  return (
    <section class="moves" aria-label="Moves">
      <ol ref={list} class="turns" tabIndex={0} aria-label="Turns">
        {byTurn(steps).map(({ at, roll, moves }) => (
          <li key={at}>
            <span class="muted number">{roll.turn + 1}</span>
            {jump(at, <Dice seat={roll.seat} dice={roll.dice} />)}
            {roll.pass && <span class="muted">no move</span>}
            {moves.map((move, offset) => jump(at + 1 + offset, move))}
          </li>
        ))}
      </ol>
      <div class="stepper">
        <Button kind="quiet" icon={ChevronFirst} label="First position" onClick={() => go(0)} />
        <Button kind="quiet" icon={ChevronLeft} label="Step back" onClick={() => go(index - 1)} />
        <Button kind="quiet" icon={ChevronRight} label="Step forward" onClick={() => go(index + 1)} />
        <Button kind="quiet" icon={ChevronLast} label="Latest position" onClick={() => go(last)} />
        {children}
      </div>
    </section>
  );
}

function byTurn(steps: Step[]) {
  const turns: { at: number; roll: Step; moves: string[] }[] = [];
  steps.forEach((step, at) => {
    if (step.notation) turns.at(-1)!.moves.push(step.notation);
    else if (step.turn >= 0) turns.push({ at, roll: step, moves: [] });
  });
  return turns;
}

function useStepKeys(cursor: Cursor): void {
  const latest = useRef(cursor);
  latest.current = cursor;
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const { index, steps, go } = latest.current;
      const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: steps.length - 1 }[event.key];
      const taken = event.defaultPrevented || event.altKey || event.metaKey;
      if (to === undefined || taken || (event.target as Element).closest("input, dialog")) return;
      event.preventDefault();
      go(to);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
