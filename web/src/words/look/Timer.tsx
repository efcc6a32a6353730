import { classes } from "../../ui/classes";
import { useTimeLeft } from "../../ui/Countdown";

const URGENT_SECONDS = 5;

/** A dial that empties as a window of `seconds` runs out. */
export function Timer({ deadlineAt, seconds }: { deadlineAt: string | null; seconds: number }) {
  const left = useTimeLeft(deadlineAt) / 1000;
  return (
    <div
      role="timer"
      class={classes("timer number", left <= URGENT_SECONDS && "urgent")}
      style={{ "--share": Math.min(1, left / seconds) }}
    >
      <span>
        {Math.ceil(left)}
        <span class="visually-hidden"> seconds left</span>
      </span>
    </div>
  );
}
