import { classes } from "../../ui/classes";
import { Named } from "../look/Avatar";
import type { View } from "../types";
import { duration } from "../wording";

/** Everyone's total, best first, and who has solved the present round. */
export function Scorecard({ view }: { view: View }) {
  const solves = new Map(view.match?.scorecard.map((solve) => [solve.playerId, solve]));
  return (
    <section class="card stack tight">
      <h2>Scores</h2>
      <ol class="scores" aria-label="Scores">
        {view.players
          .toSorted((a, b) => b.points - a.points)
          .map((player) => {
            const solve = solves.get(player.id);
            return (
              <li key={player.id} class={classes(solve && "solved")}>
                <Named person={player} you={player.id === view.you.id} />
                {solve && (
                  <span class="figure gain">
                    <strong>+{solve.points}</strong> <span class="small">{duration(solve.elapsedMs)}</span>
                  </span>
                )}{" "}
                <span class="total number">{player.points}</span>
              </li>
            );
          })}
      </ol>
    </section>
  );
}
