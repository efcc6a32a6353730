import { api, request } from "../../api/client";
import { useQuery } from "../../api/useQuery";
import { classes } from "../../ui/classes";
import { type Over, type Seat, side } from "../types";
import { cause, verdict, winnerOf } from "../wording";

interface ResultProps {
  id: string;
  over: Over;
  rated: boolean;
  viewer: Seat | null;
}

export function Result({ id, over, rated, viewer }: ResultProps) {
  const winner = winnerOf(over);
  const score = winner ? { White: "1–0", Black: "0–1" }[winner] : "½–½";
  return (
    <div class={classes("result", viewer && winner === viewer && "won")} role="status">
      {over.termination !== "Aborted" && <span class="score">{score}</span>}
      <div class="grow">
        <h2>{verdict(over, viewer)}</h2>
        <p class="muted small">{cause(over)}</p>
      </div>
      {rated && viewer && <RatingChange id={id} seat={viewer} />}
    </div>
  );
}

export function RatingChange({ id, seat }: { id: string; seat: Seat }) {
  const { data } = useQuery(() => request(api.GET("/games/{id}/rating", { params: { path: { id } } })), [id]);
  const change = data?.[side(seat)];
  if (!change) return null;
  const points = Math.round(change.after) - Math.round(change.before);
  return (
    <span class={classes("badge number", points < 0 ? "danger" : "good")} title="Rating after this game">
      {Math.round(change.after)} ({points < 0 ? `−${-points}` : `+${points}`})
    </span>
  );
}
