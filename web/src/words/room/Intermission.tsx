import { useAction } from "../../api/useAction";
import { ErrorNotice } from "../../ui/States";
import { Pair } from "../look/Pair";
import { Headline } from "../look/Stage";
import { Timer } from "../look/Timer";
import { useSession } from "../session";
import type { Match, View } from "../types";
import { duration } from "../wording";
import { may, type RoomProps } from "./useRoom";

/** Before a round: the last one's answer, if there was one, and the choice of the next category. */
export function Intermission({ view, send, match }: RoomProps & { match: Match }) {
  const { choiceSeconds, summarySeconds } = useSession().rules;
  const choosing = may(view, "category");
  const chooser = view.players.find(({ id }) => id === match.chooserId);
  const whoPicks = chooser ? `${chooser.alias} is picking a category…` : "Drawing a category…";
  return (
    <>
      {match.phase === "summary" ? <Reveal view={view} match={match} /> : <Headline>Here we go!</Headline>}
      <div class="chooser">
        <Timer deadlineAt={view.deadlineAt} seconds={match.chooserId ? choiceSeconds : summarySeconds} />
        <h2>{choosing ? "You pick the category!" : whoPicks}</h2>
      </div>
      {choosing && <Categories match={match} send={send} />}
    </>
  );
}

function Reveal({ view, match }: { view: View; match: Match }) {
  const [first] = match.scorecard;
  const solver = first?.playerId === view.you.id ? "You" : view.players.find(({ id }) => id === first?.playerId)?.alias;
  return (
    <div class="reveal stack">
      <Headline>
        <Pair prompt={match.prompt} answer={match.answer} />
      </Headline>
      <p class="nudge">
        {first
          ? `${solver ?? "Somebody"} got it first, in ${duration(first.elapsedMs)}.`
          : "That one stumped everybody!"}
      </p>
    </div>
  );
}

function Categories({ match, send }: Pick<RoomProps, "send"> & { match: Match }) {
  const choose = useAction((categoryId: string) => send("category", { categoryId }));
  return (
    <>
      <ErrorNotice error={choose.error} />
      <div class="categories" role="group" aria-label="Categories" aria-busy={choose.busy}>
        {match.categories.map(({ id, name, background }) => (
          <button key={id} type="button" class="backdrop" data-background={background} onClick={() => choose.run(id)}>
            {name}
          </button>
        ))}
      </div>
    </>
  );
}
