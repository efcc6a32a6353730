import { Eye } from "lucide-preact";
import { useRoute } from "preact-iso";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Loading, NotFound } from "../../ui/States";
import { useGame } from "../game/useGame";
import { acceptInvitation, guestId, type HeldSeat, heldSeat, noteColour } from "../seats";
import { watchPath } from "./chain";
import { LiveTable } from "./LiveTable";

/** `/live/{id}` takes the viewer's seat if they have one. With `?watch` it never does. */
export default function Live() {
  const { params, query } = useRoute();
  const id = params.id!;
  const watching = "watch" in query;
  const fragment = useFragment();
  const held = useMemo(() => {
    if (fragment) acceptInvitation(id);
    return watching ? undefined : heldSeat(id);
  }, [id, watching, fragment]);
  return <Connected key={`${id} ${watching} ${held?.token}`} id={id} held={held} watching={watching} />;
}

/** An invitation pasted into a tab that already shows its game changes only the fragment. */
function useFragment(): string {
  const [, setChanges] = useState(0);
  useEffect(() => {
    const count = () => setChanges((changes) => changes + 1);
    addEventListener("hashchange", count);
    return () => removeEventListener("hashchange", count);
  }, []);
  return location.hash;
}

function Connected({ id, held, watching }: { id: string; held?: HeldSeat; watching: boolean }) {
  const live = useGame(id, watching ? { mode: "spectator" } : held ? { token: held.token, guest: guestId() } : {});
  const { game, connection } = live;
  const [token, seat] = [held?.token, game?.seat];
  useEffect(() => {
    if (token && seat) noteColour(token, seat);
  }, [token, seat]);

  if (game) return <LiveTable id={id} held={held} live={{ ...live, game }} />;
  if (connection === "missing") return <NotFound title="There is no such game" />;
  if (connection === "refused" && held) return <SeatRefused id={id} />;
  return (
    <Loading>{connection === "connecting" ? "Setting up the board…" : "Cannot reach the game. Trying again…"}</Loading>
  );
}

function SeatRefused({ id }: { id: string }) {
  return (
    <div class="page state" role="alert">
      <h1>This link does not open a seat</h1>
      <p>Part of it may be missing. Ask your friend to send it again.</p>
      <a class="button primary" href={watchPath(id)}>
        <Eye /> Watch the game
      </a>
    </div>
  );
}
