import { useState } from "preact/hooks";
import { api, command } from "../../api/client";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorNotice } from "../../ui/States";
import { Submitted } from "../forms";
import { useSession } from "../session";
import { useEntry } from "./entry";

export function HostDialog({ onClose }: { onClose: () => void }) {
  const { minPlayers, maxPlayers } = useSession().rules;
  const [capacity, setCapacity] = useState(maxPlayers);
  const create = useEntry((event: Event) => {
    const discoverable = new Submitted(event).checked("discoverable");
    return command((commandId) => api.POST("/wordpairs/rooms", { body: { commandId, capacity, discoverable } }));
  });
  return (
    <Dialog title="Host a game" onClose={onClose}>
      <form class="stack" onSubmit={create.run}>
        <label class="field">
          <span>Seats for up to {capacity} players</span>
          <input
            type="range"
            class="seats"
            min={minPlayers}
            max={maxPlayers}
            value={capacity}
            onInput={(event) => setCapacity(event.currentTarget.valueAsNumber)}
          />
        </label>
        <label class="check">
          <input type="checkbox" name="discoverable" />
          Let anyone find and join this room
        </label>
        <ErrorNotice error={create.error} />
        <Button type="submit" kind="primary" size="large" busy={create.busy}>
          Open the room
        </Button>
      </form>
    </Dialog>
  );
}
