import { CopyButton } from "../../ui/CopyButton";
import { QrCode } from "../../ui/QrCode";
import { shareLink } from "../../ui/shareLink";
import { invitationPath } from "../landing/Invitation";
import type { View } from "../types";
import { spokenCode } from "../wording";

export function InviteCard({ view }: { view: View }) {
  return (
    <section class="card stack invite">
      <h2>Scan to join</h2>
      <Invite view={view} />
      <p class="muted">
        Or open <strong>{shareLink("/words").replace(/^https?:\/\//, "")}</strong> and type
      </p>
      <p class="room-code">{spokenCode(view.code!)}</p>
      {view.discoverable && <p class="muted small">Anyone can also find this room under “Open rooms”.</p>}
    </section>
  );
}

export function Invite({ view }: { view: View }) {
  const link = shareLink(invitationPath(view.invite!));
  return (
    <div class="stack invite">
      <QrCode text={link} label="QR code to join by" />
      <div class="row">
        <input class="grow" readOnly aria-label="Invitation link" value={link} />
        <CopyButton text={link}>Copy</CopyButton>
      </div>
    </div>
  );
}
