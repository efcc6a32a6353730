import { Flag, Handshake, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import type { LiveGame } from "../game/useGame";

/** Draw offers and resignation. */
export function PlayerControls({ live: { game, connection, send }, inviting }: { live: LiveGame; inviting: boolean }) {
  const [resigning, setResigning] = useState(false);
  const disabled = connection !== "open";
  const resign = () => send({ Resign: {} });

  if (game.drawOffered && game.activeSeat === game.seat) {
    return (
      <div class="panel stack" role="alert">
        <strong>Your opponent offers a draw.</strong>
        <div class="actions">
          <Button kind="primary" disabled={disabled} onClick={() => send({ RespondDraw: { accept: true } })}>
            Accept the draw
          </Button>
          <Button disabled={disabled} onClick={() => send({ RespondDraw: { accept: false } })}>
            Play on
          </Button>
        </div>
      </div>
    );
  }

  const remark = game.drawArmed ? "Your offer goes out when your next turn ends." : game.remark;
  return (
    <>
      {remark && (
        <p class="notice warn small" role="status">
          {remark}
        </p>
      )}
      <div class="actions">
        <Button
          icon={Handshake}
          disabled={disabled || !game.begun || game.drawOffered}
          aria-pressed={game.drawArmed}
          onClick={() => send({ ArmDrawOffer: { armed: !game.drawArmed } })}
        >
          Offer a draw
        </Button>
        {!inviting ? (
          <Button icon={Flag} disabled={disabled} onClick={() => setResigning(true)}>
            Resign
          </Button>
        ) : (
          <Button icon={X} disabled={disabled} onClick={resign}>
            Cancel the game
          </Button>
        )}
      </div>
      {resigning && (
        <Confirm title="Resign this game?" action="Resign" onConfirm={resign} onClose={() => setResigning(false)}>
          {game.begun
            ? "Your opponent wins."
            : "The game has not begun. If you had agreed to it, this can count as a loss."}
        </Confirm>
      )}
    </>
  );
}
