import type { Schemas } from "../../api/client";
import type { MoveTree, Over, Seat, Turn } from "../types";
import { opponent } from "../types";

/** What one socket has been told about a game, and the turn that its player is entering. */
export interface Game extends Pick<
  Schemas["GameState"],
  | "version"
  | "players"
  | "timeControl"
  | "rated"
  | "begun"
  | "commit"
  | "activeSeat"
  | "dice"
  | "clocks"
  | "joinDeadlineAt"
  | "pausedUntil"
> {
  /** The viewer's seat; null for a spectator. */
  seat: Seat | null;
  turns: Turn[];
  /** Null with no roll pending, and while a tree too large to be sent inline is being fetched. */
  legalMoves: MoveTree | null;
  draft: string[];
  /** When the active seat's clock starts to run, by `Date.now()`; null while no clock runs. */
  clockStartsAt: number | null;
  drawOffered: boolean;
  drawArmed: boolean;
  over: Over | null;
  /** Something to tell the player once, until the next turn is played. */
  remark?: string;
  /** Counts snapshots. What a snapshot brings is old news, and is not animated. */
  snapshots: number;
}

const startOfClock = (inMs: number | null) => (inMs === null ? null : Date.now() + inMs);

export function receive(game: Game | undefined, frame: Schemas["ServerFrame"]): Game | undefined {
  if ("Snapshot" in frame) return fromSnapshot(frame.Snapshot, game);
  if (!game) return game;
  if ("DrawOfferArmed" in frame) {
    const { armed, reason } = frame.DrawOfferArmed;
    return { ...game, drawArmed: armed, remark: reason && "You cannot offer a draw now." };
  }
  const [{ v }] = Object.values(frame) as [{ v: number }];
  return v > game.version ? { ...game, ...changes(game, frame), version: v } : game;
}

function fromSnapshot({ v, state, history, seat }: Schemas["Snapshot"], earlier?: Game): Game {
  const { status } = state;
  return {
    ...state,
    version: v,
    seat,
    turns: history,
    draft: [],
    clockStartsAt: startOfClock(state.clockStartsInMs),
    drawOffered: !!state.drawOffer,
    drawArmed: false,
    over: "Ended" in status ? status.Ended.over : null,
    snapshots: (earlier?.snapshots ?? 0) + 1,
  };
}

function changes(game: Game, frame: Schemas["ServerFrame"]): Partial<Game> {
  if ("DiceRolled" in frame) {
    const { seat, dice, clocks, clockStartsInMs, legalMoves } = frame.DiceRolled;
    return { activeSeat: seat, dice, clocks, legalMoves, clockStartsAt: startOfClock(clockStartsInMs) };
  }
  if ("TurnPlayed" in frame) {
    const { seat, moves, fenAfter } = frame.TurnPlayed;
    const turns = [...game.turns, { seat, moves, fenAfter, dice: game.dice ?? [] }];
    return { turns, dice: null, legalMoves: null, draft: [], remark: undefined };
  }
  if ("DrawOffered" in frame) {
    const { by, clocks, clockStartsInMs } = frame.DrawOffered;
    const drawArmed = game.drawArmed && by !== game.seat;
    return {
      drawOffered: true,
      drawArmed,
      activeSeat: opponent(by),
      clocks,
      clockStartsAt: startOfClock(clockStartsInMs),
    };
  }
  if ("DrawDeclined" in frame) return { drawOffered: false, remark: `${frame.DrawDeclined.by} declined the draw.` };
  if ("GameEnded" in frame) {
    const { over, clocks } = frame.GameEnded;
    return { over, clocks, clockStartsAt: null, dice: null, legalMoves: null, draft: [], drawOffered: false };
  }
  const mine = "Rejected" in frame && frame.Rejected.seat === game.seat;
  return mine ? { draft: [], remark: `The server refused that: ${frame.Rejected.reason}.` } : {};
}

/** Ends a pause, and restarts the clocks unless an event has done so since `state` was read. */
export function resume(game: Game, { version, clocks, clockStartsInMs }: Schemas["GameState"]): Game {
  const running = version === game.version && { clocks, clockStartsAt: startOfClock(clockStartsInMs) };
  return { ...game, ...running, pausedUntil: null };
}

/** The micro-moves that may follow `draft` in the server's tree. None means that the turn is complete. */
export function continuations(tree: MoveTree, draft: string[]): string[] {
  return Object.keys(draft.reduce((node, move) => node[move] ?? {}, tree));
}
