import { MoveRight } from "lucide-preact";

/** A prompt and its answer, as two tiles. */
export function Pair({ prompt, answer }: { prompt: string | null; answer: string | null }) {
  return (
    <span class="pair">
      <span class="pair-prompt">{prompt}</span>
      <span class="pair-rest">
        <MoveRight />
        <span class="visually-hidden"> goes with </span>
        <span class="pair-answer">{answer}</span>
      </span>
    </span>
  );
}
