import "./content.css";
import type { Submitted } from "../forms";
import type { PairWords } from "../types";

const HINTS = ["Hint 1, the faintest", "Hint 2", "Hint 3, the most telling"];

interface PairFieldsProps {
  legend: string;
  pair?: Partial<PairWords>;
  /** A suggestion may leave its hints and alternatives to the moderator. */
  sketch?: boolean;
}

/** The fields of one pair. A form may hold several, which `pairsOf` reads back. */
export function PairFields({ legend, pair, sketch }: PairFieldsProps) {
  const details = (
    <>
      <label class="field wide">
        <span>Other accepted answers, one a line</span>
        <textarea name="alternatives" rows={2} defaultValue={pair?.alternatives?.join("\n")} />
      </label>
      {HINTS.map((label, index) => (
        <label key={label} class="field wide">
          <span>{label}</span>
          <input name="hint" required={!sketch} autocomplete="off" defaultValue={pair?.hints?.[index]} />
        </label>
      ))}
    </>
  );
  return (
    <fieldset class="pair-fields">
      <legend>{legend}</legend>
      <label class="field">
        <span>Prompt</span>
        <input name="prompt" required autocomplete="off" defaultValue={pair?.prompt} />
      </label>
      <label class="field">
        <span>Answer</span>
        <input name="answer" required autocomplete="off" defaultValue={pair?.answer} />
      </label>
      {sketch ? (
        <details class="wide">
          <summary>Add hints, if you like</summary>
          <div class="stack">{details}</div>
        </details>
      ) : (
        details
      )}
    </fieldset>
  );
}

export function pairsOf(form: Submitted): PairWords[] {
  return form.all("prompt").map((prompt, index) => ({
    prompt,
    answer: form.all("answer")[index]!,
    alternatives: form.all("alternatives")[index]!.split(/\r?\n/).filter(Boolean),
    hints: form.all("hint").slice(index * HINTS.length, (index + 1) * HINTS.length),
  }));
}

/** A pair with everything that a moderator judges it by. */
export function PairDetails({ pair }: { pair: PairWords }) {
  const hints = pair.hints.filter(Boolean);
  return (
    <div class="pair-details">
      <p>
        <bdi>{pair.prompt}</bdi> → <strong>{pair.answer}</strong>
        {pair.alternatives.length > 0 && <span class="muted"> or {pair.alternatives.join(" · ")}</span>}
      </p>
      {hints.length > 0 && (
        <ol aria-label="Hints">
          {hints.map((hint, index) => (
            <li key={index}>{hint}</li>
          ))}
        </ol>
      )}
    </div>
  );
}
