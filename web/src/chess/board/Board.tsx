import "./board.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Dialog } from "../../ui/Dialog";
import { Piece, Pieces } from "./Pieces";
import { FILES, inColour, isWhite, kindName, type Position, RANKS } from "./position";
import { useDrag } from "./useDrag";

interface BoardProps {
  position: Position;
  flipped: boolean;
  /** The moves to leave a trail for. */
  trail: string[];
  /** The micro-moves that the viewer may make now. */
  moves?: string[];
  onMove?: (move: string) => void;
  /** Shown over the board, which takes no input meanwhile. */
  children?: ComponentChildren;
}

const SQUARES = RANKS.flatMap((rank) => FILES.map((file) => file + rank));
const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -8, ArrowDown: 8 };

/** A board of 64 buttons under the pieces, so that a tap, a click and Enter all take the same path. */
export function Board({ position, flipped, trail, moves = [], onMove, children }: BoardProps) {
  const squares = flipped ? [...SQUARES].reverse() : SQUARES;
  const input = useMoveInput(position, moves, onMove);
  const { drag, handlers } = useDrag(squares, input.canLift, ({ from, over }) => input.drop(from, over));
  const [cursor, setCursor] = useState(52);
  const from = drag && input.canLift(drag.from) ? drag.from : input.selected;
  const lifted = drag?.from === from ? drag : null;

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Escape") input.clear();
    const step = ARROW_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const leavesRank = Math.abs(step) === 1 && (cursor + step) >> 3 !== cursor >> 3;
    if (!leavesRank) ((event.currentTarget as Element).children[cursor + step] as HTMLElement | undefined)?.focus();
  }

  return (
    <div class="board">
      <div class="squares" role="group" aria-label="Board" inert={!!children} onKeyDown={onKeyDown} {...handlers}>
        {squares.map((square, index) => {
          const marks = {
            movable: input.canLift(square),
            target: !!from && moves.some((move) => move.startsWith(from + square)),
          };
          return (
            <button
              key={square}
              type="button"
              class={classes(
                (index + (index >> 3)) % 2 ? "dark" : "light",
                position[square] && "occupied",
                trail.some((move) => move.startsWith(square) || move.startsWith(square, 2)) && "trail",
                marks.movable && !from && "hinted",
                marks.movable && "movable",
                marks.target && "target",
                lifted?.over === square && "over",
              )}
              data-square={square}
              data-file={index >= 56 ? square[0] : undefined}
              data-rank={index % 8 === 0 ? square[1] : undefined}
              aria-label={describe(square, position[square], marks)}
              aria-pressed={square === from || undefined}
              tabIndex={index === cursor ? 0 : -1}
              onFocus={() => setCursor(index)}
              onMouseDown={leaveKeyboard}
              onClick={() => input.activate(square)}
            />
          );
        })}
      </div>
      <Pieces
        position={lifted ? without(position, lifted.from) : position}
        flipped={flipped}
        slide={input.slide && !lifted}
      />
      {lifted && (
        <div class="lifted" style={{ left: `${lifted.x * 100}%`, top: `${lifted.y * 100}%` }}>
          <Piece piece={position[lifted.from]!} />
        </div>
      )}
      {children && <div class="board-cover">{children}</div>}
      {input.promotions.length > 0 && (
        <Promotion position={position} moves={input.promotions} onPick={input.play} onClose={input.clear} />
      )}
    </div>
  );
}

/** Turns squares that were picked into one of `moves`. */
function useMoveInput(position: Position, moves: string[], onMove?: (move: string) => void) {
  // The squares picked so far, such as "e7" or "e7e8". They lapse when the position changes.
  const [picked, setPicked] = useState({ path: "", position });
  // A piece that was dropped is already where it belongs, so it must not slide there.
  const [dropped, setDropped] = useState(false);
  useLayoutEffect(() => setDropped(false), [dropped]);
  const matching = (path: string) => moves.filter((move) => move.startsWith(path));
  const path = picked.position === position && matching(picked.path).length > 0 ? picked.path : "";
  const pick = (path: string) => setPicked({ path, position });
  const canLift = (square: string) => matching(square).length > 0;

  function play(move: string) {
    pick("");
    onMove?.(move);
  }

  function aim(from: string, to: string): boolean {
    const [first, another] = matching(from + to);
    if (another) pick(from + to);
    else if (first) play(first);
    return !!first;
  }

  function activate(square: string) {
    if (!(path && aim(path, square))) pick(square !== path && canLift(square) ? square : "");
  }

  function drop(from: string, to = "") {
    setDropped(true);
    if (!(to && aim(from, to))) pick(to === from ? from : "");
  }

  const promotions = path.length === 4 ? matching(path) : [];
  return {
    selected: path.slice(0, 2),
    promotions,
    slide: !dropped,
    canLift,
    activate,
    drop,
    play,
    clear: () => pick(""),
  };
}

/** A square takes no focus from a pointer, so that the arrow keys go on stepping through the moves. */
function leaveKeyboard(event: MouseEvent): void {
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
}

function without(position: Position, square: string): Position {
  return Object.fromEntries(Object.entries(position).filter(([occupied]) => occupied !== square));
}

function describe(square: string, piece: string | undefined, marks: { movable: boolean; target: boolean }): string {
  const occupant = piece && `${isWhite(piece) ? "white" : "black"} ${kindName(piece)}`;
  return [square, occupant, marks.movable && "can move", marks.target && "move here"].filter(Boolean).join(", ");
}

interface PromotionProps {
  position: Position;
  moves: string[];
  onPick: (move: string) => void;
  onClose: () => void;
}

function Promotion({ position, moves, onPick, onClose }: PromotionProps) {
  const path = moves[0]!.slice(0, 4);
  const white = isWhite(position[path.slice(0, 2)]!);
  return (
    <Dialog title="Promote to" onClose={onClose}>
      <div class="promotion">
        {[..."qnrb"]
          .filter((kind) => moves.includes(path + kind))
          .map((kind, index) => (
            <button key={kind} type="button" autofocus={index === 0} onClick={() => onPick(path + kind)}>
              <Piece piece={inColour(kind, white)} />
              {kindName(kind)}
            </button>
          ))}
      </div>
    </Dialog>
  );
}
