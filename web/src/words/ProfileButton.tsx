import { Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, command } from "../api/client";
import { useAction } from "../api/useAction";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ErrorNotice } from "../ui/States";
import { Submitted } from "./forms";
import { Avatar } from "./look/Avatar";
import { useSession } from "./session";

/** Shows who the browser plays as, and opens the form that changes it. */
export function ProfileButton() {
  const { profile } = useSession();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="profile-button" onClick={() => setOpen(true)}>
        <Avatar person={profile} />
        <span class="grow">
          <span class="muted small">Playing as</span> <bdi class="truncate">{profile.alias}</bdi>
        </span>
        <Pencil />
      </button>
      {open && <ProfileDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function ProfileDialog({ onClose }: { onClose: () => void }) {
  const { profile, setProfile } = useSession();
  const save = useAction(async (event: Event) => {
    const form = new Submitted(event);
    const look = { alias: form.text("alias"), icon: form.text("icon"), listed: form.checked("listed") };
    setProfile(await command((commandId) => api.PATCH("/wordpairs/profile", { body: { commandId, ...look } })));
    onClose();
  });
  return (
    <Dialog title="Your look" onClose={onClose}>
      <form class="stack" onSubmit={save.run}>
        <label class="field">
          <span>Name</span>
          <input name="alias" required autocomplete="off" defaultValue={profile.alias} />
        </label>
        <fieldset class="icon-picker" aria-label="Icon">
          {profile.icons.map((icon) => (
            <label key={icon}>
              <input type="radio" name="icon" value={icon} aria-label={icon} defaultChecked={icon === profile.icon} />
              {icon}
            </label>
          ))}
        </fieldset>
        <label class="check">
          <input type="checkbox" name="listed" defaultChecked={profile.listed} />
          Show me on the leaderboard
        </label>
        {profile.kind === "guest" && <p class="muted small">Your name and wins stay with this browser.</p>}
        <ErrorNotice error={save.error} />
        <Button type="submit" kind="primary" busy={save.busy}>
          Save
        </Button>
      </form>
    </Dialog>
  );
}
