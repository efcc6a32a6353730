import { History, Plus, RotateCcw } from "lucide-preact";
import { useLocation } from "preact-iso";
import { useEffect, useRef } from "preact/hooks";
import { api, command, type Schemas } from "../../api/client";
import { ApiError } from "../../api/error";
import { useAction } from "../../api/useAction";
import { useStream } from "../../api/useStream";
import { Button, type ButtonProps } from "../../ui/Button";
import { Countdown, TimeBar } from "../../ui/Countdown";
import { ErrorNotice, Reconnecting } from "../../ui/States";
import type { Game } from "../game/state";
import { useBotGame } from "../play/start";
import { holdSeat } from "../seats";
import { opponent, side } from "../types";

type State = Schemas["RematchState"];
type Action = Schemas["RematchAction"];

/** Only scales the bar. The deadline itself is the server's. */
const OFFER_SECONDS = 15;

const BUTTONS: Record<Action, ButtonProps> = {
  propose: { kind: "primary", icon: RotateCcw, children: "Rematch" },
  accept: { kind: "primary", icon: RotateCcw, children: "Accept" },
  decline: { children: "Decline" },
  cancel: { children: "Withdraw" },
};

const CLOSED: Record<NonNullable<State["closedReason"]>, string> = {
  declined: "The rematch was declined.",
  cancelled: "The rematch offer was withdrawn.",
  expired: "The time for a rematch has passed.",
  technical_failure: "The rematch could not be started.",
  restart: "A restart of the server closed the rematch offer.",
};

const isFinal = ({ phase }: State) => phase === "matched" || phase === "closed";

/** What a player can do once their game is over. */
export function Rematch({ id, game, token }: { id: string; game: Game; token?: string }) {
  const againstBot = game.players[side(opponent(game.seat!))].kind === "Bot";
  return againstBot ? <BotAgain id={id} game={game} /> : <HumanRematch id={id} token={token} />;
}

function HumanRematch({ id, token }: { id: string; token?: string }) {
  const { state, error, act } = useRematch(id, token);
  const successor = useSuccessor(state);

  if (!state && error && !error.transient) return <Afterwards id={id} />;
  if (state && isFinal(state)) {
    return (
      <>
        {state.closedReason && <p role="status">{CLOSED[state.closedReason]}</p>}
        {successor && (
          <a class="button primary" href={successor}>
            Go to the rematch
          </a>
        )}
        <Afterwards id={id} />
      </>
    );
  }
  return (
    <>
      <p class="row spread">
        <span role="status">{headline(state)}</span>
        {state?.deadlineAt && <Countdown deadlineAt={state.deadlineAt} />}
      </p>
      <div class="offer">{state?.deadlineAt && <TimeBar deadlineAt={state.deadlineAt} seconds={OFFER_SECONDS} />}</div>
      <div class="actions">
        {/* It keeps its place once pressed, so that a double click does not withdraw the offer. */}
        {(!state || state.myConsent) && <Button {...BUTTONS.propose} disabled />}
        {state?.allowedActions.map((action) => (
          <Button key={action} {...BUTTONS[action]} busy={act.busy} onClick={() => act.run(action)} />
        ))}
      </div>
      {error?.transient ? <Reconnecting /> : <ErrorNotice error={act.error} />}
    </>
  );
}

function headline(state?: State): string {
  if (state?.phase === "starting") return "Starting the rematch…";
  if (state?.phase !== "offered") return "Another game?";
  return state.myConsent ? "Waiting for your opponent…" : "Your opponent wants a rematch";
}

const PROGRESS: Record<State["phase"], number> = { available: 0, offered: 1, starting: 2, matched: 3, closed: 3 };

function useRematch(id: string, token?: string) {
  const headers = token ? { "X-Rematch-Seat-Token": token } : undefined;
  // It stays open in a hidden tab: whoever offered a rematch must join it in time, or lose it.
  const stream = useStream<State>(`/games/${id}/rematch`, { headers, until: isFinal, whileHidden: true });

  // The stream and the answers to commands race each other, and a rematch only ever moves forward.
  const furthest = useRef<State | undefined>(undefined);
  if (stream.data && PROGRESS[stream.data.phase] >= PROGRESS[furthest.current?.phase ?? "available"]) {
    furthest.current = stream.data;
  }

  const act = useAction(async (action: Action) => {
    const send = (requestId: string) =>
      api.POST("/games/{id}/rematch", { params: { path: { id } }, headers, body: { requestId, action } });
    try {
      stream.set(await command(send));
    } catch (error) {
      if (!(error instanceof ApiError && error.state) || error.code === "settings_unavailable") throw error;
      stream.set(error.state as State);
    }
  });
  return { state: furthest.current, error: stream.error, act };
}

/** Goes to the successor while it still awaits its players. Anyone who comes back later is only offered its address. */
function useSuccessor(state?: State): string | undefined {
  const { route } = useLocation();
  const { nextGameId: gameId, join, serverNow, joinDeadlineAt } = state ?? {};
  const token = join?.token;
  const awaited = Date.parse(serverNow!) < Date.parse(joinDeadlineAt!);
  useEffect(() => {
    if (!gameId || !token) return;
    const path = holdSeat({ gameId, token });
    if (awaited) route(path, true);
  }, [gameId, token, awaited, route]);
  return gameId && `/live/${gameId}`;
}

function BotAgain({ id, game }: { id: string; game: Game }) {
  const again = useBotGame();
  return (
    <>
      <Button kind="primary" icon={RotateCcw} busy={again.busy} onClick={() => again.run(game.timeControl)}>
        Play the bot again
      </Button>
      <ErrorNotice error={again.error} />
      <Afterwards id={id} />
    </>
  );
}

export function Afterwards({ id }: { id: string }) {
  return (
    <div class="actions">
      <a class="button" href={`/replay/${id}`}>
        <History /> Replay
      </a>
      <a class="button" href="/play">
        <Plus /> New game
      </a>
    </div>
  );
}
