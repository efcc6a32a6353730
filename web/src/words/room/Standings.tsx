import { Crown, RotateCcw } from "lucide-preact";
import { Button } from "../../ui/Button";
import { ErrorNotice } from "../../ui/States";
import { EarnedNominations } from "../content/Nominate";
import { useEntry } from "../landing/entry";
import { Avatar, Named } from "../look/Avatar";
import { Pair } from "../look/Pair";
import { BackToWordpairs, Headline } from "../look/Stage";
import type { Standing, View } from "../types";
import { count, duration, names } from "../wording";
import { may, type RoomProps } from "./useRoom";

const PODIUM_PLACES = 3;
const CONFETTI_PIECES = 36;

export function Finale({ view, send, standings }: RoomProps & { standings: Standing[] }) {
  const again = useEntry(() => send("rematch", {}), true);
  const winners = standings.filter(({ won }) => won);
  return (
    <>
      {view.match && (
        <p class="last-pair">
          The last one: <Pair prompt={view.match.prompt} answer={view.match.answer} />
        </p>
      )}
      <Headline>{acclaim(winners, view.you.id)}</Headline>
      {winners.length > 0 && <Confetti />}
      <Podium standings={standings} />
      <div class="room-controls stack">
        {may(view, "rematch") ? (
          <Button
            kind="primary"
            size="large"
            class="huge"
            icon={RotateCcw}
            busy={again.busy}
            onClick={() => again.run()}
          >
            Play again
          </Button>
        ) : (
          <BackToWordpairs />
        )}
        <ErrorNotice error={again.error} />
        <p class="nudge" role="status">
          {whatNext(view)}
        </p>
      </div>
    </>
  );
}

function acclaim(winners: Standing[], you: string): string {
  if (winners.length === 0) return "Nobody scored!";
  if (winners.length > 1) return `${names(winners)} share the win!`;
  return winners[0]!.id === you ? "You win!" : `${names(winners)} wins!`;
}

function whatNext({ status, you, nextRoomId }: View): string {
  if (status === "closed") return "This room has closed. Host a new game to play on.";
  if (you.role === "observer") return "Stay here, and you’ll come along if your player plays again.";
  return nextRoomId ? "The next room is open. They’re waiting for you!" : "Same crowd, fresh words.";
}

/** Decoration: the standings say the same to a screen reader. */
function Podium({ standings }: { standings: Standing[] }) {
  return (
    <div class="podium" aria-hidden="true">
      {standings.slice(0, PODIUM_PLACES).map((player) => (
        <div key={player.id} data-rank={player.rank}>
          {player.won && <Crown />}
          <Avatar person={player} />
          <bdi class="name-tag">{player.alias}</bdi>
          <div class="step">
            <strong>{player.rank}</strong>
            {count(player.points, "pt")}
          </div>
        </div>
      ))}
    </div>
  );
}

function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI_PIECES }, (_, piece) => (
        <i key={piece} style={{ "--place": piece / CONFETTI_PIECES, "--scatter": ((piece * 7) % 12) / 12 }} />
      ))}
    </div>
  );
}

export function Standings({ view, standings }: { view: View; standings: Standing[] }) {
  return (
    <div class="stack loose">
      <section class="card stack tight">
        <h2>Standings</h2>
        <ol class="scores" aria-label="Standings">
          {standings.map((player) => (
            <li key={player.id}>
              <span class="rank number">{player.rank}</span>
              <Named person={player} you={player.id === view.you.id} />
              <span class="figure muted small">
                <span>{player.solves} solved</span> <span>{duration(player.elapsedMs)}</span>
              </span>{" "}
              <span class="total number">{player.points}</span>
            </li>
          ))}
        </ol>
        <p class="muted small">On equal points, the faster player ranks higher.</p>
      </section>
      <EarnedNominations />
    </div>
  );
}
