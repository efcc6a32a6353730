import { useEffect, useReducer } from "preact/hooks";
import { serverTime } from "../api/serverTime";

/** Renders the component ten times a second while `running`. */
export function useTicks(running: boolean): void {
  const [, tick] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(tick, 100);
    return () => clearInterval(timer);
  }, [running]);
}

/** Milliseconds until `deadlineAt` by the server's clock, and never below zero. Only the server acts on a deadline. */
export function useTimeLeft(deadlineAt: string | null | undefined): number {
  const left = deadlineAt ? Math.max(0, Date.parse(deadlineAt) - serverTime()) : 0;
  useTicks(left > 0);
  return left;
}

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The time left, as "12s" or "4:05". */
export function Countdown({ deadlineAt }: { deadlineAt: string }) {
  const seconds = Math.ceil(useTimeLeft(deadlineAt) / 1000);
  return (
    <span role="timer" class="number">
      {seconds < 60 ? `${seconds}s` : minutesAndSeconds(seconds)}
    </span>
  );
}

/** A bar in the current text colour that drains as a window of `seconds` runs out. */
export function TimeBar({ deadlineAt, seconds }: { deadlineAt: string; seconds: number }) {
  const share = Math.min(1, useTimeLeft(deadlineAt) / 1000 / seconds);
  return (
    <div class="time-bar">
      <div style={{ scale: `${share} 1` }} />
    </div>
  );
}
