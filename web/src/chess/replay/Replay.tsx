import { Eye, Pause, Play } from "lucide-preact";
import { useRoute } from "preact-iso";
import { useState } from "preact/hooks";
import { api, request } from "../../api/client";
import { useQuery } from "../../api/useQuery";
import { useTitle } from "../../ui/browser";
import { Button } from "../../ui/Button";
import { Loaded, NotFound } from "../../ui/States";
import { type GameRecord, loadRecord } from "../game/record";
import { RatingChange, Result } from "../game/Result";
import { StepPrompt, Table } from "../game/Table";
import { useAdvance } from "../game/usePlayback";
import { useCatchUp } from "../live/chain";
import { BrokenChain } from "../live/Follow";
import { conditions, pairing } from "../wording";
import { DiceCheck } from "./DiceCheck";

const UNDECIDED_REFRESH_MS = 3000;

/** `/replay/{id}` shows exactly that game, and leaves it only when asked. */
export default function Replay() {
  const id = useRoute().params.id!;
  const record = useQuery(() => loadRecord(id), [id]);
  if (record.error?.status === 404) return <NotFound title="There is no such game" />;
  return (
    <Loaded resource={record}>
      {(record) => (record ? <Replayed key={id} id={id} record={record} /> : <StillRunning id={id} />)}
    </Loaded>
  );
}

function Replayed({ id, record: { history, over, steps } }: { id: string; record: GameRecord }) {
  const [index, setIndex] = useState(0);
  const [started, setStarted] = useState(false);
  const last = steps.length - 1;
  const playing = started && index < last;
  const step = steps[index]!;
  useAdvance(steps, index, playing, setIndex);
  useTitle(`Replay: ${pairing(history.players)}`);

  function go(to: number) {
    setStarted(false);
    setIndex(Math.max(0, Math.min(to, last)));
  }

  function togglePlaying() {
    if (index === last) setIndex(0);
    setStarted(!playing);
  }

  return (
    <Table
      cursor={{ steps, index, step, reviewing: true, go }}
      players={history.players}
      viewer={null}
      focus="moves"
      beside={(seat) => history.rated && <RatingChange id={id} seat={seat} />}
      prompt={
        <>
          <StepPrompt step={step} />
          <Button
            kind="primary"
            icon={playing ? Pause : Play}
            label={playing ? "Pause" : "Play"}
            onClick={togglePlaying}
          />
        </>
      }
    >
      <div class="panel stack">
        <Result id={id} over={over} rated={false} viewer={null} />
        <p class="muted small">
          {conditions(history)} ·{" "}
          {new Date(history.finishedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}
        </p>
        <DiceCheck history={history} />
        <Continuation id={id} />
      </div>
    </Table>
  );
}

function Continuation({ id }: { id: string }) {
  const [refreshMs, setRefreshMs] = useState<number | undefined>(UNDECIDED_REFRESH_MS);
  const { data } = useQuery(
    () => request(api.GET("/games/{id}/continuation", { params: { path: { id } } })),
    [id],
    refreshMs,
  );
  if (refreshMs && data && data.phase !== "waiting") setRefreshMs(undefined);
  const [asked, setAsked] = useState(false);
  const walk = useCatchUp(id, asked ? data?.nextGameId : undefined, false);

  if (!data?.nextGameId) return null;
  if (walk.broken) return <BrokenChain retry={walk.retry} />;
  return (
    <div class="actions">
      <a class="button" href={`/replay/${data.nextGameId}`}>
        Next game
      </a>
      <Button busy={asked} onClick={() => setAsked(true)}>
        Follow to the latest
      </Button>
    </div>
  );
}

function StillRunning({ id }: { id: string }) {
  return (
    <div class="page state">
      <h1>This game is still being played</h1>
      <p>Its replay will be here when it ends.</p>
      <a class="button primary" href={`/live/${id}`}>
        <Eye /> See it live
      </a>
    </div>
  );
}
