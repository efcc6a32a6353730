import { Bot } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { classes } from "../../ui/classes";
import { minutesAndSeconds, useTicks } from "../../ui/Countdown";
import { Piece } from "../board/Pieces";
import { type Players, type Seat, side } from "../types";
import { playerName } from "../wording";
import type { Game } from "./state";

const LOW_TIME_MS = 20_000;
const TENTHS_BELOW_MS = 10_000;

interface PlayerBarProps {
  players: Players;
  seat: Seat;
  you?: boolean;
  children?: ComponentChildren;
}

export function PlayerBar({ players, seat, you, children }: PlayerBarProps) {
  const player = players[side(seat)];
  return (
    <div class="player-bar" role="group" aria-label={seat}>
      <span class="player-colour">
        <Piece piece={seat === "White" ? "K" : "k"} />
      </span>
      <strong class="truncate">{playerName(player)}</strong>
      {player.kind === "Bot" && <Bot class="muted" role="img" aria-label="Bot" />}
      {player.rating !== undefined && <span class="muted number">{Math.round(player.rating)}</span>}
      {you && <span class="badge">You</span>}
      <span class="grow" />
      {children}
    </div>
  );
}

export function Clock({ game, seat }: { game: Game; seat: Seat }) {
  const startsAt = game.activeSeat === seat && !game.over ? game.clockStartsAt : null;
  useTicks(startsAt !== null && !!game.clocks);
  if (!game.clocks) return null;
  const ms = Math.max(0, game.clocks[side(seat)] - (startsAt === null ? 0 : Math.max(0, Date.now() - startsAt)));
  return (
    <span
      class={classes("clock number", startsAt !== null && "running", ms < LOW_TIME_MS && "low")}
      role="timer"
      aria-label={`${seat}’s clock`}
    >
      {minutesAndSeconds(Math.floor(ms / 1000))}
      {ms < TENTHS_BELOW_MS && <small>.{Math.floor(ms / 100) % 10}</small>}
    </span>
  );
}
