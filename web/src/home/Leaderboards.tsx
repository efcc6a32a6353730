import { Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, request } from "../api/client";
import { useQuery } from "../api/useQuery";
import { Segmented } from "../ui/Segmented";
import { Empty, Loaded } from "../ui/States";

const SHOWN = 10;
const CATEGORIES = { bullet: "Bullet", blitz: "Blitz", rapid: "Rapid" };

export function ChessLeaders() {
  const [category, setCategory] = useState<keyof typeof CATEGORIES>("rapid");
  const board = useQuery(
    () => request(api.GET("/leaderboard", { params: { query: { category, limit: SHOWN } } })),
    [category],
  );
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>Dice Chess leaders</h2>
        <Segmented label="Speed" options={CATEGORIES} value={category} onChange={setCategory} />
      </div>
      <Loaded resource={board}>
        {({ leaders }) => (
          <Ranking
            figures={["Rating", "Games"]}
            rows={leaders.map(({ rank, name, rating, games }) => [rank, name, Math.round(rating), games])}
          >
            Sign in and play rated games until your rating settles.
          </Ranking>
        )}
      </Loaded>
    </section>
  );
}

export function WordpairsLeaders() {
  const landing = useQuery(() => request(api.GET("/wordpairs/landing", { params: { query: { limit: SHOWN } } })), []);
  return (
    <section class="card stack">
      <h2 class="leaders-title">Wordpairs leaders</h2>
      <Loaded resource={landing}>
        {({ leaderboard: { state, entries } }) =>
          state === "unavailable" ? (
            <Empty title="The leaderboard is away">Come back in a moment.</Empty>
          ) : (
            <Ranking
              figures={["Wins", "Points"]}
              rows={entries.map(({ rank, icon, alias, wins, points }) => [rank, `${icon} ${alias}`, wins, points])}
            >
              Win a match, and choose to be listed in your profile.
            </Ranking>
          )
        }
      </Loaded>
    </section>
  );
}

interface RankingProps {
  figures: string[];
  rows: [rank: number, name: string, ...figures: number[]][];
  /** How to get on a board that is empty. */
  children: ComponentChildren;
}

function Ranking({ figures, rows, children }: RankingProps) {
  if (rows.length === 0) {
    return (
      <Empty icon={Trophy} title="First place is free">
        {children}
      </Empty>
    );
  }
  return (
    <table class="table ranking">
      <thead>
        <tr>
          <th>#</th>
          <th>Player</th>
          {figures.map((figure) => (
            <th key={figure} class="number">
              {figure}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([rank, name, ...values], row) => (
          <tr key={row}>
            <td class="muted">{rank}</td>
            <td class="truncate">{name}</td>
            {values.map((value, column) => (
              <td key={column} class="number">
                {value}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
