import "./home.css";
import { ArrowRight } from "lucide-preact";
import { Dice } from "../chess/board/Dice";
import { useTitle } from "../ui/browser";
import { Demonstration } from "./Demonstration";
import { ChessLeaders, WordpairsLeaders } from "./Leaderboards";

export default function Home() {
  useTitle();
  return (
    <div class="page stack loose">
      <div class="hero">
        <div class="stack loose">
          <header class="stack">
            <h1>
              There’s always <em>one more game.</em>
            </h1>
            <p class="muted">Send a link and play, on any phone or computer. No sign-up needed.</p>
          </header>
          <a class="game-card chess" href="/play">
            <div class="art" aria-hidden="true">
              <Dice seat="White" dice={[2, 5, 1]} />
            </div>
            <h2>Dice Chess</h2>
            <p>Roll three dice, move the pieces they show, and take the king.</p>
            <span class="call">
              Play a friend or the bot <ArrowRight />
            </span>
          </a>
          <a class="game-card words" href="/words">
            <div class="art" aria-hidden="true">
              <span>Salt</span>
              <span>p _ _ _ _ _</span>
            </div>
            <h2>Wordpairs</h2>
            <p>See a word, and race the whole room to type its pair.</p>
            <span class="call">
              Start a party of 2 to 25 <ArrowRight />
            </span>
          </a>
        </div>
        <Demonstration />
      </div>
      <div class="columns loose">
        <ChessLeaders />
        <WordpairsLeaders />
      </div>
      <footer class="muted small">
        Revanche is free software. Chess pieces by Cburnett and Rfc1394, adapted by Stefan Haack, under{" "}
        <a href="https://creativecommons.org/licenses/by-sa/3.0/">CC BY-SA 3.0</a>.
      </footer>
    </div>
  );
}
