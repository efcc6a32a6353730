import { Chessboard } from "cm-chessboard";
import sprite from "cm-chessboard/assets/pieces/standard.svg";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isWhite, type Position, toFen } from "./position";

const SLIDE_MS = 220;

/** One piece, by its FEN letter. */
export function Piece({ piece }: { piece: string }) {
  return (
    <svg class="piece-icon" viewBox="0 0 40 40" aria-hidden="true">
      <use href={`${sprite}#${isWhite(piece) ? "w" : "b"}${piece.toLowerCase()}`} />
    </svg>
  );
}

/**
 * The pieces of a position, which slide to the next one. The library only draws: its own input and coordinates write
 * `style` attributes, which the Content-Security-Policy forbids.
 */
export function Pieces({ position, flipped, slide }: { position: Position; flipped: boolean; slide: boolean }) {
  const element = useRef<HTMLDivElement>(null);
  const board = useRef<Chessboard | null>(null);
  const fen = toFen(position);
  const latest = useRef({ fen, slide });
  latest.current = { fen, slide };

  useLayoutEffect(() => {
    const created = new Chessboard(element.current!, {
      position: latest.current.fen,
      orientation: flipped ? "b" : "w",
      assetsCache: false,
      style: { showCoordinates: false, pieces: { file: sprite }, animationDuration: SLIDE_MS },
    });
    board.current = created;
    return () => created.destroy();
  }, [flipped]);

  useLayoutEffect(() => {
    const animated = latest.current.slide && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    // A resize redraws the final position at once, and a slide that was still queued then finds its piece gone.
    board.current!.setPosition(fen, animated).catch(() => {});
  }, [fen]);

  return <div class="pieces" ref={element} aria-hidden="true" />;
}
