import { Undo2 } from "lucide-preact";
import { useRef } from "preact/hooks";
import { useTitle } from "../../ui/browser";
import { Button } from "../../ui/Button";
import { Reconnecting } from "../../ui/States";
import { Clock } from "../game/PlayerBar";
import { Result } from "../game/Result";
import { continuations, type Game } from "../game/state";
import { Prompt, StepPrompt, Table } from "../game/Table";
import { type LiveGame, useTimeline } from "../game/useGame";
import { type Cursor, usePlayback } from "../game/usePlayback";
import type { HeldSeat } from "../seats";
import { conditions, pairing } from "../wording";
import { Follow } from "./Follow";
import { Gate } from "./Gate";
import { PlayerControls } from "./PlayerControls";
import { Rematch } from "./Rematch";

export function LiveTable({ id, held, live }: { id: string; held?: HeldSeat; live: LiveGame }) {
  const { game, connection } = live;
  const { seat, over } = game;
  const entries = useRef(0);
  const cursor = usePlayback(useTimeline(game), game.snapshots + entries.current);
  const atPresent = cursor.index === cursor.steps.length - 1;
  const tree = game.activeSeat === seat && connection === "open" ? game.legalMoves : null;
  const moves = tree && atPresent ? continuations(tree, game.draft) : [];
  useTitle(game.dice && game.activeSeat === seat ? "Your turn" : pairing(game.players));

  function enter(draft: string[]) {
    entries.current++;
    live.draft(draft);
  }

  const undo = moves.length > 0 && game.draft.length > 0 && (
    <Button icon={Undo2} label="Take back the last move" onClick={() => enter(game.draft.slice(0, -1))} />
  );

  return (
    <Table
      cursor={cursor}
      players={game.players}
      viewer={seat}
      focus={over ? "result" : "dice"}
      beside={(seat) => <Clock game={game} seat={seat} />}
      prompt={
        <>
          <LivePrompt game={game} cursor={cursor} canMove={moves.length > 0} />
          {undo}
        </>
      }
      cover={(!game.begun || game.pausedUntil) && !over && <Gate id={id} game={game} invitation={held?.invitation} />}
      moves={moves}
      onMove={(move) => enter([...game.draft, move])}
    >
      {!over && (connection === "lost" || connection === "refused") && <Reconnecting />}
      {!over && cursor.reviewing && (
        <Button kind="primary" onClick={() => cursor.go(Infinity)}>
          Back to the game
        </Button>
      )}
      {over ? (
        <div class="panel stack">
          <Result id={id} over={over} rated={game.rated} viewer={seat} />
          {seat ? <Rematch id={id} game={game} token={held?.token} /> : <Follow id={id} over />}
        </div>
      ) : seat ? (
        <PlayerControls live={live} inviting={!game.begun && !!held?.invitation} />
      ) : (
        <Follow id={id} over={false} />
      )}
    </Table>
  );
}

function LivePrompt({ game, cursor, canMove }: { game: Game; cursor: Cursor; canMove: boolean }) {
  const { step, steps, index } = cursor;
  const mine = step.seat === game.seat;
  if (canMove) return <Prompt title="Your turn">{game.draft.length ? "Keep moving" : "Move a lit piece"}</Prompt>;
  if (game.over || cursor.reviewing) return <StepPrompt step={step} />;
  if (step.pass) return <Prompt title="No move">{mine ? "You pass" : `${step.seat} passes`}</Prompt>;
  if (steps.length === 1) return <Prompt title={game.begun ? "Rolling…" : "Waiting"}>{conditions(game)}</Prompt>;
  if (game.drawOffered && index === steps.length - 1) return <Prompt title="Draw offered">by {step.seat}</Prompt>;
  return <Prompt title={mine ? "Your turn" : `${step.seat}’s turn`}>{conditions(game)}</Prompt>;
}
