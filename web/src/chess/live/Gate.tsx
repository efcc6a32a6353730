import { CopyButton } from "../../ui/CopyButton";
import { Countdown } from "../../ui/Countdown";
import { QrCode } from "../../ui/QrCode";
import { shareLink } from "../../ui/shareLink";
import { Loading } from "../../ui/States";
import type { Game } from "../game/state";
import { invitationPath } from "../seats";

/** Covers the board until both players are there: at the start, and again after an outage. */
export function Gate({ id, game, invitation }: { id: string; game: Game; invitation?: string }) {
  if (invitation && !game.begun) return <Invitation link={shareLink(invitationPath(id, invitation))} />;
  const deadlineAt = game.pausedUntil ?? game.joinDeadlineAt;
  return (
    <div class="card">
      <Loading>
        <strong>{game.seat ? "Waiting for your opponent" : "Waiting for the players"}</strong>
        {game.pausedUntil ? (
          <p>The server was away, so the clocks are stopped until both players are back.</p>
        ) : (
          game.seat && <p>You play {game.seat}. The game starts when you are both here.</p>
        )}
      </Loading>
      {deadlineAt && (
        <p>
          Time to join: <Countdown deadlineAt={deadlineAt} />
        </p>
      )}
    </div>
  );
}

function Invitation({ link }: { link: string }) {
  return (
    <div class="card stack invitation">
      <h2>Invite a friend</h2>
      <p class="muted small explanation">Whoever opens this link plays you. The game starts when they arrive.</p>
      <QrCode text={link} label="The invitation as a QR code" />
      <div class="row tight">
        <input readOnly aria-label="Invitation link" value={link} onFocus={(event) => event.currentTarget.select()} />
        <CopyButton kind="primary" text={link}>
          Copy
        </CopyButton>
      </div>
    </div>
  );
}
