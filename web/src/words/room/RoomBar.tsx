import { Eye, LogOut, UserPlus } from "lucide-preact";
import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { useAction } from "../../api/useAction";
import { Button } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { ErrorNotice } from "../../ui/States";
import { useSession } from "../session";
import type { View } from "../types";
import { spokenCode } from "../wording";
import { Invite } from "./Invite";
import { may, type RoomProps, viewpoint } from "./useRoom";

/** `onLeaving` comes first, as the stream may be refused before the command is answered. */
export function RoomBar({ view, send, onLeaving }: RoomProps & { onLeaving: (leaving: boolean) => void }) {
  const { route } = useLocation();
  const [dialog, setDialog] = useState<"invite" | "leave">();
  const close = () => setDialog(undefined);
  const leave = useAction(async () => {
    onLeaving(true);
    await send("leave", {}).finally(() => onLeaving(false));
    route("/words", true);
  });
  const underway = view.status === "countdown" || view.status === "playing";
  const onLeave = () => (underway && view.you.role === "player" ? setDialog("leave") : leave.run());

  return (
    <>
      <div class="room-bar">
        <div class="chips grow">
          <Progress view={view} />
          <Audience view={view} />
        </div>
        {view.invite && !view.standings && (
          <Button icon={UserPlus} label="Invite" onClick={() => setDialog("invite")}>
            {!underway && "Invite"}
          </Button>
        )}
        {may(view, "leave") && <Button icon={LogOut} label="Leave the room" busy={leave.busy} onClick={onLeave} />}
      </div>
      <ErrorNotice error={leave.error} />
      {dialog === "invite" && (
        <Dialog title={underway ? "Invite someone to watch" : "Invite your friends"} onClose={close}>
          <Invite view={view} />
        </Dialog>
      )}
      {dialog === "leave" && (
        <Confirm title="Leave the match?" action="Leave" onConfirm={() => leave.run()} onClose={close}>
          You keep your points, but you cannot take your seat back.
        </Confirm>
      )}
    </>
  );
}

function Progress({ view: { code, match, players, capacity, standings } }: { view: View }) {
  const { rounds } = useSession().rules;
  if (standings) return <span class="chip">Final results</span>;
  if (match) return <span class="chip">{`Round ${match.round} of ${rounds}`}</span>;
  return <span class="chip">{`${spokenCode(code!)} · ${players.length}/${capacity}`}</span>;
}

function Audience({ view }: { view: View }) {
  if (view.observerCount === 0) return null;
  const followed = view.you.role === "observer" && viewpoint(view);
  return (
    <span class="chip">
      <Eye />
      <span class="truncate">{followed ? `Watching ${followed.alias}` : `${view.observerCount} watching`}</span>
    </span>
  );
}
