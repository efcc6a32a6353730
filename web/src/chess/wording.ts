import type { Over, Player, Players, Seat, Terms, TimeControl } from "./types";
import { opponent } from "./types";

export const playerName = (player: Player) => player.name ?? "Guest";

export const pairing = ({ white, black }: Players) => `${playerName(white)} vs ${playerName(black)}`;

const minutes = (seconds: number) => (seconds % 60 === 0 ? `${seconds / 60}` : `${seconds}s`);

export function timeControlName(control: TimeControl): string {
  if ("Fischer" in control) return `${minutes(control.Fischer.initialSeconds)}+${control.Fischer.incrementSeconds}`;
  if ("SuddenDeath" in control) return `${minutes(control.SuddenDeath.initialSeconds)}+0`;
  return "PerMove" in control ? `${control.PerMove.secondsPerMove}s a turn` : "No clock";
}

export function conditions({ timeControl, rated }: Terms): string {
  return `${timeControlName(timeControl)} · ${rated ? "Rated" : "Casual"}`;
}

export const winnerOf = ({ result }: Over): Seat | null => ("Win" in result ? result.Win.side : null);

/** The result in a few words, from the viewer's seat if they had one. */
export function verdict(over: Over, viewer: Seat | null): string {
  const winner = winnerOf(over);
  if (!winner) return over.termination === "Aborted" ? "Game aborted" : "Draw";
  if (!viewer) return `${winner} wins`;
  return winner === viewer ? "You won" : "You lost";
}

export function cause(over: Over): string {
  const loser = opponent(winnerOf(over) ?? "White");
  return {
    KingCaptured: `${loser}’s king was taken`,
    Resign: `${loser} resigned or left`,
    Timeout: `${loser} ran out of time`,
    Draw: "Half a point each",
    Aborted: "It counts for nobody",
  }[over.termination];
}
