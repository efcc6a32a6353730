import { useState } from "preact/hooks";
import { api, command } from "../../api/client";
import { useAction } from "../../api/useAction";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorNotice } from "../../ui/States";
import type { Terms } from "../types";
import { conditions } from "../wording";

export function NewChallenge({ terms, onClose }: { terms: Terms; onClose: () => void }) {
  const [nickname, setNickname] = useState("");
  const send = useAction(async () => {
    await command((requestId) => api.POST("/challenges", { body: { requestId, nickname: nickname.trim(), ...terms } }));
    onClose();
  });
  return (
    <Dialog title="Challenge a player" onClose={onClose}>
      <form class="stack" onSubmit={send.run}>
        <label class="field">
          <span>Their nickname</span>
          <input
            required
            autofocus
            autocapitalize="off"
            value={nickname}
            onInput={(event) => setNickname(event.currentTarget.value)}
          />
        </label>
        <p class="muted small">{conditions(terms)}. Stay on this site: the game opens as soon as they accept.</p>
        <ErrorNotice error={send.error} />
        <Button type="submit" kind="primary" busy={send.busy}>
          Send the challenge
        </Button>
      </form>
    </Dialog>
  );
}
