import { api, request } from "../../api/client";
import { timeline } from "./timeline";

export const readGame = (id: string) => request(api.GET("/games/{id}", { params: { path: { id } } }));

/** A finished game, ready to be stepped through; or null while it is still being played. */
export async function loadRecord(id: string) {
  const { status } = await readGame(id);
  if (!("Ended" in status)) return null;
  const history = await request(api.GET("/games/{id}/history", { params: { path: { id } } }));
  const { over } = status.Ended;
  return { history, over, steps: timeline(history.turns.map((turn) => ({ ...turn, seat: turn.activeColor }))) };
}

export type GameRecord = NonNullable<Awaited<ReturnType<typeof loadRecord>>>;
