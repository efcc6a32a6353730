import { useState } from "preact/hooks";
import { api, request, type Schemas } from "../../api/client";
import type { ApiError } from "../../api/error";
import { useQuery } from "../../api/useQuery";
import { useAccount } from "../../shell/account";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Loaded } from "../../ui/States";
import { readGame } from "../game/record";
import { heldSeats } from "../seats";
import { opponent, side } from "../types";
import { conditions, playerName, verdict, winnerOf } from "../wording";

type Row = Omit<Schemas["OwnGame"], "createdAt" | "ratingChange">;

interface Page {
  games: Row[];
  nextPage: string | null;
}

const PAGE_SIZE = 5;

const accountGames = (page?: string): Promise<Page> =>
  request(api.GET("/games/mine", { params: { query: { page, limit: PAGE_SIZE } } }));

/** The server lists no guest's games, but the browser remembers the seats that it held. */
async function guestGames(page = "0"): Promise<Page> {
  const [seats, end] = [heldSeats(), Number(page) + PAGE_SIZE];
  const rows = seats.slice(Number(page), end).map(({ gameId, seat = null }) =>
    readGame(gameId).then(
      ({ status, ...state }): Row[] => [{ ...state, gameId, seat, over: "Ended" in status ? status.Ended.over : null }],
      (error: ApiError) => (error.status === 404 ? [] : Promise.reject(error)),
    ),
  );
  return { games: (await Promise.all(rows)).flat(), nextPage: end < seats.length ? String(end) : null };
}

export function YourGames() {
  const account = useAccount();
  return (
    <section class="card stack tight">
      <h2>Your games</h2>
      <Loaded resource={account}>{(account) => <Games load={account ? accountGames : guestGames} />}</Loaded>
    </section>
  );
}

function Games({ load }: { load: (page?: string) => Promise<Page> }) {
  const [pages, setPages] = useState<string[]>([]);
  const page = pages.at(-1);
  const listed = useQuery(() => load(page), [load, page]);
  const nextPage = listed.data?.nextPage;

  return (
    <>
      <Loaded resource={listed}>
        {({ games }) =>
          games.length === 0 ? (
            <p class="muted">Start a game, and you can come back to it from here.</p>
          ) : (
            <ul class="list game-rows">
              {games.map((game) => (
                <GameRow key={game.gameId} {...game} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {(page ?? nextPage) && (
        <div class="row spread">
          <Button size="small" disabled={!page} onClick={() => setPages(pages.slice(0, -1))}>
            Newer
          </Button>
          <Button size="small" disabled={!nextPage} onClick={() => setPages([...pages, nextPage!])}>
            Older
          </Button>
        </div>
      )}
    </>
  );
}

function GameRow({ gameId, seat, players, over, ...terms }: Row) {
  const winner = over && winnerOf(over);
  return (
    <li>
      <a href={`/${over ? "replay" : "live"}/${gameId}`}>
        <div class="grow two-lines">
          <strong class="truncate">{seat ? `vs ${playerName(players[side(opponent(seat))])}` : "Friend game"}</strong>
          <span class="muted small">{conditions(terms)}</span>
        </div>
        <span class={classes("badge", over ? seat && winner && (winner === seat ? "good" : "danger") : "warn")}>
          {over ? verdict(over, seat) : "In play"}
        </span>
      </a>
    </li>
  );
}
