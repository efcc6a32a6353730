import { RefreshCw } from "lucide-preact";
import { useMemo } from "preact/hooks";
import type { Schemas } from "../../api/client";
import { useStream } from "../../api/useStream";
import { Button } from "../../ui/Button";
import { Countdown } from "../../ui/Countdown";
import { Reconnecting } from "../../ui/States";
import { useStored } from "../../ui/storage";
import { stayChoice, useCatchUp } from "./chain";
import { Afterwards } from "./Rematch";

type Continuation = Schemas["Continuation"];

/** A spectator follows the players into each rematch, unless they choose to stay. */
export function Follow({ id, over }: { id: string; over: boolean }) {
  const [stay, setStay] = useStored(useMemo(() => stayChoice(id), [id]));
  const { data, error, reload } = useStream<Continuation>(over ? `/games/${id}/continuation` : null, {
    until: ({ phase }) => phase !== "waiting",
  });
  const walk = useCatchUp(id, stay ? undefined : data?.nextGameId, true);

  if (data?.phase === "closed") {
    return (
      <>
        <p role="status">There is no rematch.</p>
        <Afterwards id={id} />
      </>
    );
  }
  return (
    <>
      {walk.broken || (error && !error.transient) ? (
        <BrokenChain retry={walk.broken ? walk.retry : reload} />
      ) : error && !data?.nextGameId ? (
        <Reconnecting />
      ) : (
        over && <Progress continuation={data} stay={stay} follow={() => setStay(false)} />
      )}
      <label class="check">
        <input type="checkbox" checked={stay} onChange={() => setStay(!stay)} />
        <span>
          Stay on this game
          {!over && <span class="muted small"> if they play a rematch</span>}
        </span>
      </label>
    </>
  );
}

function Progress({ continuation, stay, follow }: { continuation?: Continuation; stay: boolean; follow: () => void }) {
  if (!continuation?.nextGameId) {
    return (
      <p class="row spread">
        <span role="status">The players may start a rematch</span>
        {continuation?.deadlineAt && <Countdown deadlineAt={continuation.deadlineAt} />}
      </p>
    );
  }
  if (!stay) return <p role="status">Following the players to their rematch…</p>;
  return (
    <Button kind="primary" onClick={follow}>
      Follow to the latest game
    </Button>
  );
}

export function BrokenChain({ retry }: { retry: () => void }) {
  return (
    <div class="notice danger" role="alert">
      <span class="grow">The next game could not be opened.</span>
      <Button size="small" icon={RefreshCw} onClick={retry}>
        Try again
      </Button>
    </div>
  );
}
