import "./game.css";
import { ArrowUpDown, Volume2, VolumeX } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { useStored } from "../../ui/storage";
import { Board } from "../board/Board";
import { Dice, diceNames } from "../board/Dice";
import type { Players, Seat } from "../types";
import { opponent } from "../types";
import { pairing } from "../wording";
import { MoveList } from "./MoveList";
import { PlayerBar } from "./PlayerBar";
import { soundOn, useSounds } from "./sound";
import type { Step } from "./timeline";
import type { Cursor } from "./usePlayback";

interface TableProps {
  cursor: Cursor;
  players: Players;
  viewer: Seat | null;
  /** What matters most, and so goes nearest the board on a small screen. */
  focus: "dice" | "result" | "moves";
  /** What stands at the end of a player's bar. */
  beside: (seat: Seat) => ComponentChildren;
  /** What stands beside the dice. */
  prompt: ComponentChildren;
  cover?: ComponentChildren;
  moves?: string[];
  onMove?: (move: string) => void;
  /** What the viewer can do. */
  children: ComponentChildren;
}

/** The layout of a game, live or replayed: the board, both players, the dice and the moves. */
export function Table({ cursor, players, viewer, focus, beside, prompt, cover, moves, onMove, children }: TableProps) {
  const [turned, setTurned] = useState(false);
  const [sound, setSound] = useStored(soundOn);
  const near = (viewer === "Black") !== turned ? "Black" : "White";
  const { step } = cursor;
  useSounds(cursor);

  const bar = (seat: Seat) => (
    <PlayerBar players={players} seat={seat} you={seat === viewer}>
      {beside(seat)}
    </PlayerBar>
  );

  return (
    <div class={`game-table focus-${focus}`}>
      <h1 class="visually-hidden">{pairing(players)}</h1>
      <div class="far">{bar(opponent(near))}</div>
      <Board position={step.position} trail={step.trail} flipped={near === "Black"} moves={moves} onMove={onMove}>
        {cover}
      </Board>
      <div class="near">{bar(near)}</div>
      <div class={classes("tray", !!moves?.length && "yours")}>
        <Dice key={step.turn} seat={step.seat} dice={step.dice} spent={step.spent} />
        {prompt}
      </div>
      <div class="stage stack tight">{children}</div>
      <MoveList cursor={cursor}>
        <Button kind="quiet" icon={ArrowUpDown} label="Flip the board" onClick={() => setTurned(!turned)} />
        <Button
          kind="quiet"
          icon={sound ? Volume2 : VolumeX}
          label={sound ? "Turn sound off" : "Turn sound on"}
          onClick={() => setSound(!sound)}
        />
      </MoveList>
      <p class="visually-hidden" aria-live="polite">
        {announcement(step)}
      </p>
    </div>
  );
}

export function Prompt({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <p class="prompt grow">
      <strong>{title}</strong>
      <span class="small">{children}</span>
    </p>
  );
}

/** Says where in the game a step is. */
export function StepPrompt({ step }: { step: Step }) {
  if (step.turn < 0) return <Prompt title="Start">The opening position</Prompt>;
  return <Prompt title={`Turn ${step.turn + 1}`}>{step.pass ? `${step.seat} has no move` : step.seat}</Prompt>;
}

function announcement({ seat, dice, notation, pass }: Step): string {
  if (notation) return `${seat}: ${notation}`;
  return dice.length ? `${seat} rolls ${diceNames(dice)}${pass ? ", and has no move" : ""}` : "";
}
