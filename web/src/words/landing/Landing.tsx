import "./landing.css";
import { DoorOpen, Lightbulb, PartyPopper, Zap } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, command, request } from "../../api/client";
import { useQuery } from "../../api/useQuery";
import { useTitle } from "../../ui/browser";
import { Button } from "../../ui/Button";
import { ErrorNotice } from "../../ui/States";
import { Pair } from "../look/Pair";
import { Stage } from "../look/Stage";
import { usePages } from "../paging";
import { ProfileButton } from "../ProfileButton";
import { useSession } from "../session";
import { JoinByCode, roomPath, useEntry } from "./entry";
import { HostDialog } from "./HostDialog";
import { HowToPlay } from "./HowToPlay";
import { Leaderboard, OpenRooms } from "./lists";

const LEADERS_A_PAGE = 10;

export function Landing() {
  useTitle("Wordpairs");
  const pages = usePages();
  const { page } = pages;
  const landing = useQuery(
    () => request(api.GET("/wordpairs/landing", { params: { query: { page, limit: LEADERS_A_PAGE } } })),
    [page],
  );
  return (
    <Stage>
      <div class="page stack loose">
        <div class="marquee">
          <Pitch />
          <WaysIn currentRoomId={landing.data?.you?.currentRoomId} />
        </div>
        <HowToPlay />
        <div class="columns loose">
          <div class="stack loose">
            <OpenRooms />
            <ContributeCard />
          </div>
          <Leaderboard landing={landing} pages={pages} />
        </div>
      </div>
    </Stage>
  );
}

function Pitch() {
  const { minPlayers, maxPlayers } = useSession().rules;
  return (
    <header class="pitch">
      <h1 aria-label="Wordpairs">
        <span>Word</span>
        <span>pairs</span>
      </h1>
      <p>
        See a word, type its other half. A party game for {minPlayers} to {maxPlayers}, on your own phones.
      </p>
      <Pair prompt="Salt" answer="Pepper" />
    </header>
  );
}

function WaysIn({ currentRoomId }: { currentRoomId?: string | null }) {
  const [hosting, setHosting] = useState(false);
  const quick = useEntry(() => command((commandId) => api.POST("/wordpairs/quick-match", { body: { commandId } })));
  return (
    <section class="card stack" aria-label="Play">
      <ProfileButton />
      {currentRoomId && (
        <a class="button large go" href={roomPath(currentRoomId)}>
          <DoorOpen /> Back to your room
        </a>
      )}
      <Button kind="primary" size="large" icon={PartyPopper} onClick={() => setHosting(true)}>
        Host a game
      </Button>
      <Button size="large" icon={Zap} busy={quick.busy} onClick={() => quick.run()}>
        Quick match
      </Button>
      <ErrorNotice error={quick.error} />
      <JoinByCode />
      {hosting && <HostDialog onClose={() => setHosting(false)} />}
    </section>
  );
}

function ContributeCard() {
  return (
    <section class="card stack">
      <h2>Put your words in the game</h2>
      <p class="muted">Quick solves earn you nominations, and enough wins let you suggest a whole category.</p>
      <a class="button" href="/words/contribute">
        <Lightbulb /> Nominate and suggest
      </a>
    </section>
  );
}
