import { useEffect, useMemo, useState } from "preact/hooks";
import { holdMs, type Step } from "./timeline";

/** A viewer who is further behind than this, as after a while in another tab, is taken straight to the present. */
const LONGEST_CATCH_UP = 12;

export interface Cursor {
  steps: Step[];
  index: number;
  step: Step;
  /** The viewer has stepped back, and the board no longer follows the game. */
  reviewing: boolean;
  go: (index: number) => void;
}

/** Calls `advance` once the step at `index` has had its time on show. */
export function useAdvance(steps: Step[], index: number, playing: boolean, advance: (index: number) => void): void {
  const shown = useMemo(() => ({ index, since: Date.now() }), [index]);
  const hold = playing && index < steps.length - 1 ? holdMs(steps[index]!) : null;
  useEffect(() => {
    if (hold === null) return;
    const timer = setTimeout(advance, shown.since + hold - Date.now(), shown.index + 1);
    return () => clearTimeout(timer);
  }, [shown, hold, advance]);
}

/**
 * Shows the steps of a live game one after another as they come, and lets the viewer look back meanwhile.
 * Whenever `skipKey` changes, it goes to the present with no animation.
 */
export function usePlayback(steps: Step[], skipKey: unknown): Cursor {
  const last = steps.length - 1;
  const [played, setPlayed] = useState(last);
  const [review, setReview] = useState<number | null>(null);
  const [seenKey, setSeenKey] = useState(skipKey);
  const skips = seenKey !== skipKey || played > last || last - played > LONGEST_CATCH_UP;
  if (skips) {
    setSeenKey(skipKey);
    setPlayed(last);
  }
  const present = skips ? last : played;
  useAdvance(steps, present, true, setPlayed);

  function go(index: number) {
    setReview(index < last ? Math.max(0, index) : null);
    setPlayed(last);
  }

  const index = Math.min(review ?? present, last);
  return { steps, index, step: steps[index]!, reviewing: review !== null, go };
}
