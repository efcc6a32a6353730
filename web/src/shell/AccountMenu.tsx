import { LogOut, ShieldCheck, UserRound } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, request } from "../api/client";
import { useAction } from "../api/useAction";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ErrorNotice } from "../ui/States";
import { type Account, useAccount } from "./account";
import { SignIn } from "./SignIn";

export function AccountMenu() {
  const { data: account } = useAccount();
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button
        kind="quiet"
        class="account-button"
        icon={UserRound}
        label={account ? `Account: ${account.nickname}` : "Sign in"}
        onClick={() => setOpen(true)}
      >
        <span class="truncate">{account === null ? "Sign in" : account?.nickname}</span>
      </Button>
      {open && (
        <Dialog title={account ? "Your account" : "Sign in"} onClose={close}>
          {account ? (
            <AccountDetails account={account} onLeave={close} />
          ) : (
            <>
              <p>You can play both games as a guest. An account adds ratings, challenges and a list of your games.</p>
              <SignIn />
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

function AccountDetails({ account, onLeave }: { account: Account; onLeave: () => void }) {
  const signOut = useAction(async () => {
    await request(api.POST("/auth/logout"));
    location.assign("/");
  });
  return (
    <>
      <Rename current={account.nickname} />
      {account.ratings.length > 0 && <Ratings ratings={account.ratings} />}
      {account.roles.length > 0 && (
        <a class="button" href="/moderate" onClick={onLeave}>
          <ShieldCheck /> Moderate
        </a>
      )}
      <Button icon={LogOut} busy={signOut.busy} onClick={() => signOut.run()}>
        Sign out
      </Button>
      <ErrorNotice error={signOut.error} />
    </>
  );
}

function Rename({ current }: { current: string }) {
  const { set } = useAccount();
  const [nickname, setNickname] = useState(current);
  const rename = useAction(async () => {
    const renamed = await request(api.PATCH("/auth/me", { body: { nickname } }));
    set(renamed);
    setNickname(renamed.nickname);
  });
  return (
    <form class="stack" onSubmit={rename.run}>
      <div class="row bottom">
        <label class="field grow">
          <span>Nickname</span>
          <input required value={nickname} onInput={(event) => setNickname(event.currentTarget.value)} />
        </label>
        <Button type="submit" busy={rename.busy} disabled={nickname === current}>
          Save
        </Button>
      </div>
      <ErrorNotice error={rename.error} />
    </form>
  );
}

function Ratings({ ratings }: Pick<Account, "ratings">) {
  return (
    <dl class="ratings">
      {ratings.map(({ category, rating, provisional, games }) => (
        <div key={category}>
          <dt>{category}</dt>
          <dd class="number">
            <strong>
              {Math.round(rating)}
              {provisional && <abbr title="Provisional">?</abbr>}
            </strong>
            <span class="muted small">{games === 1 ? "1 game" : `${games} games`}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
