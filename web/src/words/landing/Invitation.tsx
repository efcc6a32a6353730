import { Eye } from "lucide-preact";
import { api, command, request, type Schemas } from "../../api/client";
import { useQuery } from "../../api/useQuery";
import { useTitle } from "../../ui/browser";
import { Button } from "../../ui/Button";
import { ErrorNotice, Loaded } from "../../ui/States";
import { Avatar } from "../look/Avatar";
import { BackToWordpairs, Interlude } from "../look/Stage";
import { ProfileButton } from "../ProfileButton";
import { count } from "../wording";
import { join, JoinByCode, roomPath, useEntry } from "./entry";

const REFRESH_MS = 5000;

export const invitationPath = (invite: string) => `/words/join/${encodeURIComponent(invite)}`;

/** Where a link or QR code leads. Joining takes a tap, so that a link preview in a chat takes no seat. */
export function Invitation({ invite }: { invite: string }) {
  useTitle("Join Wordpairs");
  const invitation = useQuery(
    () => request(api.GET("/wordpairs/invitation", { params: { query: { invite } } })),
    [invite],
    REFRESH_MS,
  );
  return (
    <Interlude>
      {invitation.error && !invitation.error.transient ? (
        <>
          <h1>This invitation no longer works</h1>
          <p class="muted">
            The room has closed, or the link is cut short. Ask for a new one, or type the room’s code.
          </p>
          <JoinByCode />
          <BackToWordpairs />
        </>
      ) : (
        <Loaded resource={invitation}>
          {(room) => (
            <>
              {room.inviter && <Avatar person={room.inviter} />}
              <h1>
                {room.inviter ? `${room.inviter.alias} invites you to Wordpairs` : "You are invited to Wordpairs"}
              </h1>
              <Offer invite={invite} room={room} onRefused={invitation.reload} />
            </>
          )}
        </Loaded>
      )}
    </Interlude>
  );
}

interface OfferProps {
  invite: string;
  room: Schemas["RoomInvitation"];
  onRefused: () => void;
}

function Offer({ invite, room, onRefused }: OfferProps) {
  const seat = room.allowedActions.includes("join");
  const observe = () => command((commandId) => api.POST("/wordpairs/observe", { body: { commandId, invite } }));
  const entry = useEntry(() => {
    const entering = seat ? join({ invite }) : observe();
    entering.catch(onRefused);
    return entering;
  }, true);

  if (room.role) {
    return (
      <a class="button primary large" href={roomPath(room.roomId)}>
        Back to your room
      </a>
    );
  }
  if (room.allowedActions.length === 0) {
    return (
      <>
        <p class="muted">
          There is no place for you just now. Wait here for one, or ask another player for their link.
        </p>
        <BackToWordpairs />
      </>
    );
  }
  return (
    <>
      <p class="muted">
        {seat
          ? `${count(room.playerCount, "player")} in the room. No sign-up needed.`
          : `${room.status === "waiting" ? "No seat is free" : "The match has begun"}, but you can watch over their shoulder.`}
      </p>
      <ProfileButton />
      <ErrorNotice error={entry.error} />
      <Button kind="primary" size="large" icon={seat ? undefined : Eye} busy={entry.busy} onClick={() => entry.run()}>
        {seat ? "Join the game" : "Watch the game"}
      </Button>
    </>
  );
}
