import "../chess/game/game.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, request } from "../api/client";
import { useQuery } from "../api/useQuery";
import { Board } from "../chess/board/Board";
import { Dice } from "../chess/board/Dice";
import { type GameRecord, loadRecord } from "../chess/game/record";
import type { Game } from "../chess/game/state";
import { OPENING, type Step } from "../chess/game/timeline";
import { useGame, useTimeline } from "../chess/game/useGame";
import { useAdvance, usePlayback } from "../chess/game/usePlayback";
import { pairing, verdict } from "../chess/wording";

const LOOK_AGAIN_MS = 10_000;

/** One game, live or else recent, chosen once. It stays on that game, whatever its players do next. */
export function Demonstration() {
  const [chosen, setChosen] = useState<{ id: string; live: boolean }>();
  const { data } = useQuery(() => request(api.GET("/games")), [], chosen ? undefined : LOOK_AGAIN_MS);
  const id = data?.games[0]?.gameId ?? data?.recentGameId;
  if (!chosen && id) setChosen({ id, live: data!.games.length > 0 });

  if (chosen) return chosen.live ? <LiveGame id={chosen.id} /> : <RecentGame id={chosen.id} />;
  return (
    <Stage step={OPENING} title={data ? "No game has been played yet" : "Dice Chess"}>
      <a href="/play">Start one</a>
    </Stage>
  );
}

function LiveGame({ id }: { id: string }) {
  const { game } = useGame(id, { mode: "spectator" });
  return game ? <Watched id={id} game={game} /> : <Stage step={OPENING} title="Dice Chess" />;
}

function Watched({ id, game }: { id: string; game: Game }) {
  const { step } = usePlayback(useTimeline(game), game.snapshots);
  return (
    <Stage step={step} title={pairing(game.players)}>
      {game.over ? <span class="badge">{verdict(game.over, null)}</span> : <span class="badge danger live">Live</span>}
      {game.over ? <a href={`/replay/${id}`}>Replay</a> : <a href={`/live/${id}`}>Watch</a>}
    </Stage>
  );
}

function RecentGame({ id }: { id: string }) {
  const { data } = useQuery(() => loadRecord(id), [id]);
  return data ? <Replayed id={id} record={data} /> : <Stage step={OPENING} title="Dice Chess" />;
}

function Replayed({ id, record: { steps, history, over } }: { id: string; record: GameRecord }) {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const [index, setIndex] = useState(still ? steps.length - 1 : 0);
  useAdvance(steps, index, true, setIndex);
  return (
    <Stage step={steps[index]!} title={pairing(history.players)}>
      <span class="badge">{index < steps.length - 1 ? "Recent game" : verdict(over, null)}</span>
      <a href={`/replay/${id}`}>Replay</a>
    </Stage>
  );
}

function Stage({ step, title, children }: { step: Step; title: string; children?: ComponentChildren }) {
  return (
    <section class="demonstration stack" aria-label="Demonstration board">
      <div inert>
        <Board position={step.position} trail={step.trail} flipped={false} />
      </div>
      <div class="tray">
        <Dice key={step.turn} seat={step.seat} dice={step.dice} spent={step.spent} />
        <div class="grow">
          <h2 class="truncate">{title}</h2>
          <p class="row">{children}</p>
        </div>
      </div>
    </section>
  );
}
