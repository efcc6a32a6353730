import { useLocation } from "preact-iso";
import { api, command, type Schemas } from "../../api/client";
import { type Action, useAction } from "../../api/useAction";
import { Button } from "../../ui/Button";
import { ErrorNotice } from "../../ui/States";
import { Submitted } from "../forms";
import type { View } from "../types";

const WRONG_CODE = { message: "No room has that code. Check it with a player who is there." };

export const roomPath = (roomId: string) => `/words/room/${roomId}`;

/** An action that gets the caller into a room, and then shows it. */
export function useEntry<A extends unknown[]>(enter: (...args: A) => Promise<View>, replace = false): Action<A> {
  const { route } = useLocation();
  return useAction(async (...args: A) => route(roomPath((await enter(...args)).roomId), replace));
}

export function join(room: Pick<Schemas["JoinRoomCommand"], "code" | "invite" | "roomId">): Promise<View> {
  return command((commandId) => api.POST("/wordpairs/join", { body: { commandId, ...room } }));
}

export function JoinByCode({ code, onJoined }: { code?: string; onJoined?: () => void }) {
  const entry = useEntry(async (event: Event) => {
    const view = await join({ code: new Submitted(event).text("code") });
    onJoined?.();
    return view;
  });
  return (
    <form class="stack" onSubmit={entry.run}>
      <div class="row bottom">
        <label class="field grow">
          <span>Room code</span>
          <input
            name="code"
            class="code-input"
            required
            defaultValue={code}
            placeholder="ABCD-1234"
            autocomplete="off"
            autocapitalize="characters"
            autocorrect="off"
            spellcheck={false}
            enterkeyhint="go"
          />
        </label>
        <Button type="submit" size="large" busy={entry.busy}>
          Join
        </Button>
      </div>
      <ErrorNotice error={entry.error?.status === 404 ? WRONG_CODE : entry.error} />
    </form>
  );
}
