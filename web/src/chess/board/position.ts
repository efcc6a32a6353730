// How a position looks, and how it looks after a move. Which moves are legal is for the server's tree alone to say.

/** The FEN letter of the piece on each occupied square. */
export type Position = Readonly<Record<string, string>>;

export const FILES = [..."abcdefgh"];
export const RANKS = [..."87654321"];
export const START = parsePosition("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR");

/** The kind of piece on each face of a die, from 1 to 6. */
export const DIE_FACES = " pnbrqk";

const KIND_NAMES: Record<string, string> = { p: "pawn", n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" };

export const kindName = (piece: string) => KIND_NAMES[piece.toLowerCase()]!;
export const isWhite = (piece: string) => piece < "a";
export const inColour = (kind: string, white: boolean) => (white ? kind.toUpperCase() : kind);

export function parsePosition(dfen: string): Position {
  const rows = dfen
    .split(" ")[0]!
    .replace(/\d/g, (gap) => ".".repeat(Number(gap)))
    .split("/");
  const squares = rows.flatMap((row, y) => [...row].map((piece, x) => [FILES[x]! + RANKS[y]!, piece] as const));
  return Object.fromEntries(squares.filter(([, piece]) => piece !== "."));
}

export function toFen(position: Position): string {
  const rows = RANKS.map((rank) => FILES.map((file) => position[file + rank] ?? ".").join(""));
  return rows.join("/").replace(/\.+/g, (gap) => String(gap.length));
}

export interface ShownMove {
  position: Position;
  notation: string;
  /** The kinds of piece that moved: two for castling. */
  moved: string[];
}

export function showMove(before: Position, move: string): ShownMove {
  const [from, to, promotion] = [move.slice(0, 2), move.slice(2, 4), move.slice(4)];
  const piece = before[from]!;
  const kind = piece.toLowerCase();
  const filesCrossed = to.charCodeAt(0) - from.charCodeAt(0);
  const position = { ...before, [to]: promotion ? inColour(promotion, isWhite(piece)) : piece };
  delete position[from];

  if (kind === "k" && Math.abs(filesCrossed) === 2) {
    const [corner, inside, notation] = filesCrossed > 0 ? ["h", "f", "O-O"] : ["a", "d", "O-O-O"];
    delete position[corner + to[1]];
    position[inside + to[1]] = inColour("r", isWhite(piece));
    return { position, notation, moved: ["k", "r"] };
  }
  if (kind !== "p") return { position, notation: kind.toUpperCase() + (before[to] ? "x" : "") + to, moved: [kind] };

  if (filesCrossed && !before[to]) delete position[to[0]! + from[1]];
  const notation = (filesCrossed ? `${from[0]}x` : "") + to + (promotion && `=${promotion.toUpperCase()}`);
  return { position, notation, moved: [kind] };
}
