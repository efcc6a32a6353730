import "./play.css";
import { useTitle } from "../../ui/browser";
import { Dice } from "../board/Dice";
import { LiveGames } from "./LiveGames";
import { NewGame } from "./NewGame";
import { OpenSeeks, useSeeking } from "./seeks";
import { YourGames } from "./YourGames";

export default function Play() {
  useTitle("Dice Chess");
  const seeking = useSeeking();
  return (
    <div class="page stack loose">
      <h1>Dice Chess</h1>
      <div class="columns loose">
        <NewGame seeking={seeking} />
        <div class="stack loose">
          <OpenSeeks seeking={seeking} />
          <YourGames />
        </div>
      </div>
      <LiveGames />
      <HowToPlay />
    </div>
  );
}

function HowToPlay() {
  return (
    <section class="card stack">
      <h2>How to play</h2>
      <ol class="rules">
        <li>
          <Dice seat="White" dice={[1, 2, 4]} />
          <h3>Roll three dice</h3>
          <p class="muted">
            Each die lets one piece of its kind move, in any order. One piece may move more than once.
          </p>
        </li>
        <li>
          <Dice seat="Black" dice={[3, 3, 5]} spent={[true, true, false]} />
          <h3>Use as many as you can</h3>
          <p class="muted">The board lights the pieces that can move. If none can, your turn passes at no cost.</p>
        </li>
        <li>
          <Dice seat="White" dice={[6, 6, 6]} />
          <h3>Take the king</h3>
          <p class="muted">There is no check and no mate. Castling needs both a king die and a rook die.</p>
        </li>
      </ol>
    </section>
  );
}
