import { useLocation } from "preact-iso";
import { useEffect, useState } from "preact/hooks";
import { backoff, sleep } from "../../api/backoff";
import { api, request } from "../../api/client";
import type { ApiError } from "../../api/error";
import { useOnline } from "../../ui/browser";
import { Stored } from "../../ui/storage";

const LINKS_PER_BATCH = 10;
const PAUSE_BETWEEN_BATCHES_MS = 1000;
const ATTEMPTS_PER_LINK = 4;

export const watchPath = (id: string) => `/live/${id}?watch`;

/** Whether this tab's viewer chose to stay on a game. */
export const stayChoice = (id: string) => new Stored(`stay.${id}`, false, sessionStorage);

/** Walks the rematch links that lead on from `source` to `next`, and gives the newest game. */
async function newestGame(source: string, next: string, signal: AbortSignal): Promise<string> {
  const visited = new Set([source]);
  for (let id = next; !visited.has(id);) {
    visited.add(id);
    if (visited.size % LINKS_PER_BATCH === 0) await sleep(PAUSE_BETWEEN_BATCHES_MS);
    const { nextGameId } = await readLink(id, signal);
    if (!nextGameId) return id;
    id = nextGameId;
  }
  throw new Error("The rematch links form a cycle.");
}

async function readLink(id: string, signal: AbortSignal) {
  for (let attempt = 1; ; attempt++) {
    signal.throwIfAborted();
    try {
      return await request(api.GET("/games/{id}/continuation", { params: { path: { id } } }));
    } catch (error) {
      const { transient, retryAfterMs } = error as ApiError;
      if (!transient || attempt === ATTEMPTS_PER_LINK) throw error;
      await sleep(Math.max(backoff(attempt), retryAfterMs));
    }
  }
}

/** Once there is a `next` game, takes the viewer to the newest of the chain. Leaving the screen cancels the walk. */
export function useCatchUp(source: string, next: string | undefined, replace: boolean) {
  const { route } = useLocation();
  const [broken, setBroken] = useState(false);
  const [attempt, setAttempt] = useState(0);
  const online = useOnline();

  useEffect(() => {
    setBroken(false);
    if (!next) return;
    const walk = new AbortController();
    newestGame(source, next, walk.signal).then(
      (id) => walk.signal.aborted || route(watchPath(id), replace),
      () => walk.signal.aborted || setBroken(true),
    );
    return () => walk.abort();
  }, [source, next, replace, route, attempt, online]);

  return { broken, retry: () => setAttempt(attempt + 1) };
}
