import "./inbox.css";
import { Swords } from "lucide-preact";
import { useLocation } from "preact-iso";
import { useRef, useState } from "preact/hooks";
import { api, command, type Schemas } from "../../api/client";
import { useAction } from "../../api/useAction";
import { useStream } from "../../api/useStream";
import { Button, type ButtonProps } from "../../ui/Button";
import { Countdown } from "../../ui/Countdown";
import { Empty, ErrorNotice, Loaded } from "../../ui/States";
import { holdSeat, tabHoldsSeat } from "../seats";
import { conditions, playerName } from "../wording";

type Challenge = Schemas["Challenge"];

/** Screens on which a panel that opened by itself would cover a game. */
const PLAYING = /^\/(live|words)\/./;

const BUTTONS: Record<Schemas["ChallengeAction"], ButtonProps> = {
  accept: { kind: "primary", children: "Accept" },
  decline: { children: "Decline" },
  cancel: { children: "Withdraw" },
};

const CLOSED = { declined: "Declined", cancelled: "Withdrawn", expired: "Expired" };

/** The header's button for the signed-in account's challenges, and the panel under it. */
export default function Inbox() {
  const panel = useRef<HTMLElement>(null);
  const inbox = useInbox(
    () => panel.current?.togglePopover(true),
    () => panel.current?.togglePopover(false),
  );
  const pending = inbox.data?.challenges.filter(({ phase }) => phase === "offered").length ?? 0;
  return (
    <>
      <Button
        kind="quiet"
        class="icon inbox-button"
        icon={Swords}
        label={`Challenges: ${pending}`}
        popovertarget="inbox"
      >
        {pending > 0 && <span class="count number">{pending}</span>}
      </Button>
      <section ref={panel} id="inbox" class="card inbox" popover="auto" aria-label="Challenges">
        <Loaded resource={inbox}>
          {({ challenges }) =>
            challenges.length === 0 ? (
              <Empty title="No challenges">
                <p>
                  Send one from the <a href="/play">Dice Chess</a> page.
                </p>
              </Empty>
            ) : (
              <ul class="list" aria-live="polite">
                {challenges.toReversed().map((challenge) => (
                  <Entry key={challenge.challengeId} challenge={challenge} />
                ))}
              </ul>
            )
          }
        </Loaded>
      </section>
    </>
  );
}

/** Follows the inbox, shows it at each new challenge, and goes to the game of one that is accepted. */
function useInbox(show: () => void, hide: () => void) {
  const { path, route } = useLocation();
  const [awaitingAnswer, setAwaitingAnswer] = useState(false);
  const seen = useRef(new Set<string>());

  function onDocument({ challenges }: Schemas["ChallengeInbox"]) {
    setAwaitingAnswer(challenges.some(({ phase, myConsent }) => phase === "offered" && myConsent));
    for (const { challengeId, phase, gameId, join } of challenges) {
      if (phase === "offered" && !seen.current.has(challengeId) && !PLAYING.test(path)) show();
      seen.current.add(challengeId);
      if (gameId && join && !tabHoldsSeat(gameId)) {
        hide();
        route(holdSeat({ gameId, token: join.token }));
      }
    }
  }

  // A sender who is in another tab when the answer comes must still join in time, or lose.
  return useStream("/challenges", { onDocument, whileHidden: awaitingAnswer });
}

function Entry({ challenge }: { challenge: Challenge }) {
  const {
    challengeId: id,
    direction,
    opponent,
    settings,
    deadlineAt,
    closedReason,
    gameId,
    allowedActions,
  } = challenge;
  const act = useAction((action: Schemas["ChallengeAction"]) =>
    command((requestId) => api.POST("/challenges/{id}", { params: { path: { id } }, body: { requestId, action } })),
  );
  const name = playerName(opponent);
  return (
    <li>
      <div class="stack tight grow">
        <strong>{direction === "incoming" ? `${name} challenges you` : `You challenged ${name}`}</strong>
        <p class="row spread muted small">
          {conditions(settings)}
          {deadlineAt && <Countdown deadlineAt={deadlineAt} />}
          {closedReason && <span class="badge">{CLOSED[closedReason]}</span>}
          {gameId && <a href={`/live/${gameId}`}>Go to the game</a>}
        </p>
        <div class="row tight">
          {allowedActions.map((action) => (
            <Button key={action} {...BUTTONS[action]} class="grow" busy={act.busy} onClick={() => act.run(action)} />
          ))}
        </div>
        <ErrorNotice error={act.error} />
      </div>
    </li>
  );
}
