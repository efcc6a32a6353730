import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { v4 as uuid } from "uuid";
import { api, request, type Schemas } from "../../api/client";
import type { ApiError } from "../../api/error";
import { noteServerTime } from "../../api/serverTime";
import { useQuery } from "../../api/useQuery";
import { useOnline } from "../../ui/browser";
import { readGame } from "./record";
import { GameSocket } from "./socket";
import { continuations, type Game, receive, resume } from "./state";
import { timeline } from "./timeline";

/** `refused`: the game can be read, yet its socket will not open, as with a wrong seat token. */
export type Connection = "connecting" | "open" | "lost" | "missing" | "refused";

const FAILURES_BEFORE_REFUSED = 3;
const TREE_RETRY_MS = 2000;
const PAUSE_POLL_MS = 500;

/** A game, live, through a socket opened with `query`. */
export function useGame(id: string, query: Record<string, string>) {
  const [heard, setGame] = useState<Game>();
  const [connection, setConnection] = useState<Connection>("connecting");
  const socket = useRef<GameSocket | null>(null);
  const path = `/games/${encodeURIComponent(id)}/ws?${new URLSearchParams(query)}`;
  const settled = !!heard?.over || connection === "missing";
  const online = useOnline();

  useEffect(() => {
    if (settled) return;
    let answered = false;
    const opened = new GameSocket(path, {
      onFrame(frame) {
        answered = true;
        setConnection("open");
        setGame((game) => receive(game, frame));
        if (!("Snapshot" in frame)) return "GameEnded" in frame;
        const { seat, state } = frame.Snapshot;
        noteServerTime(state);
        if (seat) opened.send({ SubmitSeed: { seed: uuid() } });
        return "Ended" in state.status;
      },
      onDrop(failures) {
        answered = false;
        setConnection((old) => (old === "open" ? "lost" : old));
        void diagnose(id, failures).then((found) => answered || setConnection(found));
      },
    });
    socket.current = opened;
    return () => {
      answered = true;
      opened.close();
      setConnection((old) => (old === "open" ? "connecting" : old));
    };
  }, [id, path, settled, online]);

  useResumption(id, !!heard?.pausedUntil && !settled, setGame);
  const game = useWholeTree(id, heard);
  const send = (frame: Schemas["ClientFrame"]) => socket.current?.send(frame);

  function draft(moves: string[]) {
    setGame((old) => old && { ...old, draft: moves });
    if (continuations(game!.legalMoves!, moves).length === 0) send({ SubmitTurn: { moves } });
  }

  return { game, connection, send, draft };
}

export type LiveGame = ReturnType<typeof useGame> & { game: Game };

/** A browser does not say why a handshake failed, so this asks over HTTP. */
async function diagnose(id: string, failures: number): Promise<Connection> {
  try {
    await readGame(id);
    return failures < FAILURES_BEFORE_REFUSED ? "lost" : "refused";
  } catch (error) {
    return (error as ApiError).status === 404 ? "missing" : "lost";
  }
}

/** No frame says that a paused game runs again, since a snapshot in mid-turn would upset other clients. */
function useResumption(id: string, paused: boolean, setGame: (update: (game?: Game) => Game | undefined) => void) {
  const { data } = useQuery(
    async () => (paused ? readGame(id) : null),
    [id, paused],
    paused ? PAUSE_POLL_MS : undefined,
  );
  useEffect(() => {
    if (data && !data.pausedUntil) setGame((game) => game && resume(game, data));
  }, [data, setGame]);
}

/** Fetches the player's tree when it was too large to come with the roll. */
function useWholeTree(id: string, game?: Game): Game | undefined {
  const roll = game?.dice && !game.legalMoves && game.activeSeat === game.seat ? game.dice : null;
  const { data, error, reload } = useQuery(
    async () => roll && request(api.GET("/games/{id}/moves", { params: { path: { id } } })),
    [id, roll],
  );
  useEffect(() => {
    if (!error) return;
    const timer = setTimeout(reload, Math.max(TREE_RETRY_MS, error.retryAfterMs));
    return () => clearTimeout(timer);
  }, [error, reload]);
  return game && data ? { ...game, legalMoves: data.legalMoves } : game;
}

/** Every step of a live game, the roll in hand and the player's unsent moves included. */
export function useTimeline({ turns, activeSeat, dice, draft }: Game) {
  return useMemo(
    () => timeline(dice ? [...turns, { seat: activeSeat, dice, moves: draft }] : turns),
    [turns, activeSeat, dice, draft],
  );
}
