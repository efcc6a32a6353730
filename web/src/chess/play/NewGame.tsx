import { Bot, Link, Swords, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAccount } from "../../shell/account";
import { Button } from "../../ui/Button";
import { ErrorNotice } from "../../ui/States";
import { Stored, useStored } from "../../ui/storage";
import { NewChallenge } from "../challenges/NewChallenge";
import type { Seeking } from "./seeks";
import { useBotGame, useFriendGame } from "./start";
import { TimeControlPicker, USUAL_TIME_CONTROL } from "./TimeControlPicker";

const lastTimeControl = new Stored("time-control", USUAL_TIME_CONTROL);
const lastRated = new Stored("rated", false);

export function NewGame({ seeking }: { seeking: Seeking }) {
  const { data: account } = useAccount();
  const [timeControl, setTimeControl] = useStored(lastTimeControl);
  const [wantsRated, setWantsRated] = useStored(lastRated);
  const [challenging, setChallenging] = useState(false);
  const terms = { timeControl, rated: !!account && wantsRated };
  const friend = useFriendGame();
  const bot = useBotGame();

  return (
    <section class="card stack new-game">
      <h2>New game</h2>
      <TimeControlPicker value={timeControl} onChange={setTimeControl} />
      {account && (
        <label class="check">
          <input type="checkbox" checked={wantsRated} onChange={() => setWantsRated(!wantsRated)} />
          <span>
            Rated <span class="muted small">when you find or challenge an opponent</span>
          </span>
        </label>
      )}
      <Button kind="primary" size="large" icon={Link} busy={friend.busy} onClick={() => friend.run(timeControl)}>
        Invite a friend
      </Button>
      <Button size="large" icon={Bot} busy={bot.busy} onClick={() => bot.run(timeControl)}>
        Play the bot
      </Button>
      <Button size="large" icon={Users} busy={seeking.find.busy} onClick={() => seeking.find.run(terms)}>
        Find an opponent
      </Button>
      {account ? (
        <Button size="large" icon={Swords} onClick={() => setChallenging(true)}>
          Challenge a player
        </Button>
      ) : (
        <p class="muted small">Sign in, at the top of the page, for rated games and challenges.</p>
      )}
      <ErrorNotice error={friend.error ?? bot.error ?? seeking.find.error} />
      {challenging && <NewChallenge terms={terms} onClose={() => setChallenging(false)} />}
    </section>
  );
}
