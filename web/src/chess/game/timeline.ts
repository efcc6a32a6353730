import { DIE_FACES, parsePosition, type Position, showMove, START } from "../board/position";
import type { Seat, Turn } from "../types";

/** One moment of a game as a viewer sees it: the start, a roll, or a micro-move. */
export interface Step {
  /** The index of its turn; -1 at the start. */
  turn: number;
  seat: Seat;
  dice: number[];
  spent: boolean[];
  position: Position;
  /** The moves that led here: this turn's so far, or at a roll the last turn's. */
  trail: string[];
  /** Only on a micro-move. */
  notation?: string;
  /** A roll that allowed no move. */
  pass?: boolean;
}

/** A turn that has been played, or, without `fenAfter`, the one in hand. */
export type TurnSoFar = Omit<Turn, "fenAfter"> & { fenAfter?: string };

export const OPENING: Step = { turn: -1, seat: "White", dice: [], spent: [], position: START, trail: [] };

export function timeline(turns: TurnSoFar[]): Step[] {
  const steps = [OPENING];
  let { position, trail } = OPENING;
  turns.forEach(({ seat, dice, moves, fenAfter }, turn) => {
    const pass = !!fenAfter && moves.length === 0;
    let step: Step = { turn, seat, dice, position, trail, pass, spent: dice.map(() => false) };
    steps.push(step);
    moves.forEach((move, index) => {
      const { position, notation, moved } = showMove(step.position, move);
      step = { ...step, position, notation, trail: moves.slice(0, index + 1), spent: spend(step, moved) };
      steps.push(step);
    });
    if (fenAfter) step.position = position = parsePosition(fenAfter);
    trail = moves;
  });
  return steps;
}

function spend({ dice, spent }: Step, kinds: string[]): boolean[] {
  const used = kinds.map((kind) => dice.findIndex((die, index) => !spent[index] && DIE_FACES[die] === kind));
  return spent.map((already, index) => already || used.includes(index));
}

/** How long a step stays on show before the next. Together they fit the delay that the server gives the clock. */
export function holdMs(step: Step): number {
  if (step.pass) return 1400;
  if (step === OPENING) return 0;
  return step.notation ? 550 : 600;
}
