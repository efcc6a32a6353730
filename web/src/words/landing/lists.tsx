import { CloudOff, Sofa, Trophy } from "lucide-preact";
import { api, request, type Schemas } from "../../api/client";
import { type Resource, useQuery } from "../../api/useQuery";
import { Button } from "../../ui/Button";
import { Empty, ErrorNotice, Loaded } from "../../ui/States";
import { Named } from "../look/Avatar";
import { Pager, type Pages, usePages } from "../paging";
import { useSession } from "../session";
import { count } from "../wording";
import { join, useEntry } from "./entry";

const ROOMS_A_PAGE = 6;
const ROOMS_REFRESH_MS = 5000;

export function OpenRooms() {
  const pages = usePages();
  const { page } = pages;
  const rooms = useQuery(
    () => request(api.GET("/wordpairs/rooms", { params: { query: { page, limit: ROOMS_A_PAGE } } })),
    [page],
    ROOMS_REFRESH_MS,
  );
  const entry = useEntry((roomId: string) => join({ roomId }));
  return (
    <section class="card stack">
      <h2>Open rooms</h2>
      <ErrorNotice error={entry.error} />
      <Loaded resource={rooms}>
        {({ state, entries }) =>
          state === "unavailable" ? (
            <Unavailable />
          ) : state === "empty" ? (
            <Empty icon={Sofa} title="Nobody is waiting right now">
              Quick match opens a room that others can find.
            </Empty>
          ) : (
            <ul class="list">
              {entries.map(({ roomId, playerCount, capacity }) => (
                <li key={roomId}>
                  <span class="grow">
                    <strong>{count(playerCount, "player")} waiting</strong>{" "}
                    <span class="muted">· {count(capacity - playerCount, "seat")} free</span>
                  </span>
                  <Button onClick={() => entry.run(roomId)}>Join them</Button>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <Pager pages={pages} next={rooms.data?.nextPage} />
    </section>
  );
}

export function Leaderboard({ landing, pages }: { landing: Resource<Schemas["Landing"]>; pages: Pages }) {
  const { profile } = useSession();
  const you = landing.data?.you;
  return (
    <section class="card stack">
      <h2>Hall of fame</h2>
      <Loaded resource={landing}>
        {({ leaderboard: { state, entries } }) =>
          state === "unavailable" ? (
            <Unavailable />
          ) : state === "empty" ? (
            <Empty icon={Trophy} title="First place is free">
              Finish a match, and choose to be shown under “Playing as”.
            </Empty>
          ) : (
            <ol class="list">
              {entries.map((leader) => (
                <li key={leader.id}>
                  <span class="rank number">{leader.rank}</span>
                  <Named person={leader} you={leader.id === profile.id} />
                  <span class="figure">
                    <strong>{count(leader.wins, "win")}</strong>
                    <span class="muted small">{count(leader.points, "point")}</span>
                  </span>
                </li>
              ))}
            </ol>
          )
        }
      </Loaded>
      <Pager pages={pages} next={landing.data?.leaderboard.nextPage} />
      {!!you?.matches && (
        <p class="notice">
          You have {count(you.wins, "win")} and {count(you.points, "point")} from{" "}
          {count(you.matches, "match", "matches")}.
        </p>
      )}
    </section>
  );
}

function Unavailable() {
  return (
    <Empty icon={CloudOff} title="This list is away">
      The server cannot read it just now. Come back in a moment.
    </Empty>
  );
}
