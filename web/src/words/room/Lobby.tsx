import { Check } from "lucide-preact";
import { useAction } from "../../api/useAction";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Countdown as TimeLeft } from "../../ui/Countdown";
import { ErrorNotice } from "../../ui/States";
import { join } from "../landing/entry";
import { Avatar } from "../look/Avatar";
import { Headline } from "../look/Stage";
import { Timer } from "../look/Timer";
import { ProfileButton } from "../ProfileButton";
import { useSession } from "../session";
import type { View } from "../types";
import { names } from "../wording";
import { may, type RoomProps, viewpoint } from "./useRoom";

export function Lobby({ view, send }: RoomProps) {
  const { minPlayers } = useSession().rules;
  const ready = viewpoint(view)?.ready ?? false;
  const toggle = useAction(() => send("ready", { ready: !ready }));
  const sit = useAction(() => join({ roomId: view.roomId }));
  return (
    <>
      <Headline>{view.players.length < minPlayers ? "Get your friends in here!" : "Who’s ready?"}</Headline>
      <Roster view={view} />
      <div class="room-controls pinned stack">
        <Nudge view={view} />
        {may(view, "ready") && (
          <Button
            kind={ready ? undefined : "primary"}
            size="large"
            class={classes("huge", ready && "go")}
            icon={ready ? Check : undefined}
            busy={toggle.busy}
            onClick={() => toggle.run()}
          >
            {ready ? "Ready! Tap to undo" : "I’m ready"}
          </Button>
        )}
        {may(view, "join") && (
          <Button kind="primary" size="large" class="huge" busy={sit.busy} onClick={() => sit.run()}>
            Take a seat
          </Button>
        )}
        <ErrorNotice error={toggle.error ?? sit.error} />
      </div>
      <div class="room-controls stack">
        <ProfileButton />
      </div>
    </>
  );
}

function Roster({ view }: { view: View }) {
  return (
    <ul class={classes("roster", view.players.length > 8 && "crowded")} aria-label="Players">
      {view.players.map((player) => (
        <li key={player.id} class={classes(player.ready && "ready", player.id === view.you.id && "you")}>
          <Avatar person={player} />
          <bdi class="name-tag">{player.alias}</bdi>
          {player.ready && <Check aria-hidden={false} role="img" aria-label="ready" />}
        </li>
      ))}
    </ul>
  );
}

/** Says what the room is waiting for. */
function Nudge({ view }: { view: View }) {
  const { holdout, reservation, deadlineAt, idlePrompt } = view;
  const until = holdout ? deadlineAt : reservation?.awaited.length ? reservation.until : null;
  return (
    <p class={classes("nudge", (holdout || idlePrompt) && "loud")}>
      <span role="status">{waitingFor(view, useSession().rules.minPlayers)}</span>
      {until && <TimeLeft deadlineAt={until} />}
    </p>
  );
}

function waitingFor({ holdout, reservation, idlePrompt, players, you }: View, minPlayers: number): string {
  if (holdout) {
    const late = names(players.filter(({ id }) => id === holdout.playerId));
    if (holdout.playerId !== you.id)
      return holdout.removes ? `Starting with or without ${late}` : `Waiting for ${late}`;
    return holdout.removes ? "Get ready, or they start without you!" : "It’s just you now. Get ready!";
  }
  if (reservation?.awaited.length) return `Keeping a seat for ${names(reservation.awaited)}`;
  if (players.length < minPlayers) return "Share the code, or press Invite.";
  if (idlePrompt) return "Everyone here? Get ready to start!";
  return `${players.filter(({ ready }) => ready).length} of ${players.length} ready. It starts when everyone is.`;
}

export function Countdown({ view }: { view: View }) {
  const { countdownSeconds, stagePoints } = useSession().rules;
  return (
    <div class="countdown stack">
      <Headline>Thumbs at the ready!</Headline>
      <Timer deadlineAt={view.deadlineAt} seconds={countdownSeconds} />
      <p class="nudge">You’ll see a prompt. Type its pair before the hints come for {stagePoints[0]} points.</p>
    </div>
  );
}
