import { sleep } from "../../api/backoff";
import type { Schemas } from "../../api/client";
import { useAction } from "../../api/useAction";
import { useTimeLeft } from "../../ui/Countdown";
import { useSession } from "../session";
import type { View } from "../types";
import type { Send } from "./useRoom";

/** A refused reaction is not worth an error message in the middle of a round: it just does not appear. */
export function ReactionBar({ send }: { send: Send }) {
  const { reactions, reactionCooldownSeconds } = useSession().rules;
  const react = useAction(async (emoji: Schemas["ReactionEmoji"]) => {
    await send("reactions", { emoji });
    await sleep(reactionCooldownSeconds * 1000);
  });
  return (
    <div class="reaction-bar" role="group" aria-label="React">
      {reactions.map((emoji) => (
        <button
          key={emoji}
          type="button"
          aria-label={`React with ${emoji}`}
          aria-disabled={react.busy}
          // The answer field keeps the focus, and with it a phone's keyboard.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => react.run(emoji)}
        >
          {emoji}
        </button>
      ))}
    </div>
  );
}

export function FloatingReactions({ view }: { view: View }) {
  return (
    <ul class="floating-reactions" aria-label="Reactions">
      {view.reactions.map((reaction) => (
        <Floating
          key={reaction.id}
          {...reaction}
          alias={view.players.find(({ id }) => id === reaction.playerId)?.alias}
        />
      ))}
    </ul>
  );
}

function Floating({ id, emoji, expiresAt, alias }: Schemas["RoomReaction"] & { alias?: string }) {
  if (useTimeLeft(expiresAt) === 0) return null;
  // Steps of the golden ratio keep neighbours in time far apart in space.
  return (
    <li style={{ "--place": (id * 0.618) % 1 }}>
      <span>{emoji}</span> {alias && <bdi class="chip truncate">{alias}</bdi>}
    </li>
  );
}
