import { api, request } from "../../api/client";
import { useQuery } from "../../api/useQuery";
import { Loaded } from "../../ui/States";
import "../board/board.css";
import { Pieces } from "../board/Pieces";
import { parsePosition } from "../board/position";
import { pairing, timeControlName } from "../wording";

const SHOWN = 10;
const REFRESH_MS = 5000;

export function LiveGames() {
  const live = useQuery(() => request(api.GET("/games")), [], REFRESH_MS);
  return (
    <section class="card stack">
      <h2>Live games {!!live.data?.total && <span class="badge good number">{live.data.total}</span>}</h2>
      <Loaded resource={live}>
        {({ games }) =>
          games.length === 0 ? (
            <p class="muted">Nobody is playing right now. Start a game, and others can watch it here.</p>
          ) : (
            <ul class="live-games">
              {games.slice(0, SHOWN).map(({ gameId, dfen, players, timeControl }) => (
                <li key={gameId}>
                  <a href={`/live/${gameId}`}>
                    <div class="board thumbnail">
                      <Pieces position={parsePosition(dfen)} flipped={false} slide />
                    </div>
                    <strong class="truncate">{pairing(players)}</strong>
                    <span class="muted small">{timeControlName(timeControl)}</span>
                  </a>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </section>
  );
}
