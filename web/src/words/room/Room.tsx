import "./room.css";
import { useLocation } from "preact-iso";
import { useEffect, useState } from "preact/hooks";
import type { ApiError } from "../../api/error";
import { useTitle } from "../../ui/browser";
import { ErrorState, Loading, Reconnecting } from "../../ui/States";
import { JoinByCode, roomPath } from "../landing/entry";
import { BackToWordpairs, Headline, Interlude, Stage } from "../look/Stage";
import type { View } from "../types";
import { spokenCode } from "../wording";
import { Intermission } from "./Intermission";
import { InviteCard } from "./Invite";
import { Countdown, Lobby } from "./Lobby";
import { FloatingReactions, ReactionBar } from "./Reactions";
import { RoomBar } from "./RoomBar";
import { Round } from "./Round";
import { Scorecard } from "./Scorecard";
import { Finale, Standings } from "./Standings";
import { may, type RoomProps, useRoom } from "./useRoom";

export function Room({ roomId }: { roomId: string }) {
  const { view, error, reload, send } = useRoom(roomId);
  const [leaving, setLeaving] = useState(false);
  const { route } = useLocation();
  useTitle(view?.code ? `Wordpairs ${spokenCode(view.code)}` : "Wordpairs");

  const successor = view?.you.inNextRoom && view.nextRoomId;
  useEffect(() => {
    if (successor) route(roomPath(successor), true);
  }, [successor, route]);

  if (error && !error.transient && !leaving) return <Outside error={error} last={view} onJoined={reload} />;
  if (!view) return <Interlude>{error ? <ErrorState error={error} retry={reload} /> : <Loading />}</Interlude>;
  if (view.status === "closed" && !view.standings) return <Closed />;
  return (
    <Stage background={view.status === "playing" ? view.match?.background : null}>
      <div class="page room">
        {/* The key closes its dialogs when the room moves on. */}
        <RoomBar key={view.status} view={view} send={send} onLeaving={setLeaving} />
        {error?.transient && <Reconnecting />}
        <div class="room-floor">
          <div class="room-scene stack">
            <Scene view={view} send={send} />
            {may(view, "react") && <ReactionBar send={send} />}
          </div>
          <Aside view={view} />
        </div>
        <FloatingReactions view={view} />
      </div>
    </Stage>
  );
}

function Scene(room: RoomProps) {
  const { status, match, standings } = room.view;
  if (standings) return <Finale {...room} standings={standings} />;
  if (match?.phase === "answering") return <Round key={match.round} {...room} match={match} />;
  if (match) return <Intermission key={`${match.phase} ${match.round}`} {...room} match={match} />;
  return status === "countdown" ? <Countdown view={room.view} /> : <Lobby {...room} />;
}

function Aside({ view }: { view: View }) {
  if (view.standings) return <Standings view={view} standings={view.standings} />;
  if (view.status === "waiting" && view.invite) return <InviteCard view={view} />;
  return <Scorecard view={view} />;
}

/** For somebody who is not, or is no longer, in the room. `last` is what they saw before they lost their place. */
function Outside({ error, last, onJoined }: { error: ApiError; last?: View; onJoined: () => void }) {
  if (last?.holdout?.removes && last.holdout.playerId === last.you.id) {
    return (
      <Interlude>
        <Headline>They started without you</Headline>
        <p class="muted">Everyone else was ready. Ask a player for their link to watch, or find another game.</p>
        <BackToWordpairs />
      </Interlude>
    );
  }
  return (
    <Interlude>
      <Headline>{error.status === 404 ? "There is no such room" : "You are not in this room"}</Headline>
      <p class="muted">
        {last
          ? "You left, or were away too long. Join again if there is a seat."
          : "Ask a player for its code or link."}
      </p>
      <JoinByCode code={last?.code ? spokenCode(last.code) : undefined} onJoined={onJoined} />
      <BackToWordpairs />
    </Interlude>
  );
}

function Closed() {
  return (
    <Interlude>
      <Headline>This room has closed</Headline>
      <p class="muted">Too few players were left to go on. Host a new game, or try a quick match.</p>
      <BackToWordpairs />
    </Interlude>
  );
}
