import { api, command } from "../../api/client";
import { useAction } from "../../api/useAction";
import { Button } from "../../ui/Button";
import { ErrorNotice } from "../../ui/States";
import { Submitted } from "../forms";
import type { SubmissionProps } from "./Nominate";
import { PairFields, pairsOf } from "./PairFields";

const PAIRS = ["First pair", "Second pair", "Third pair"];

export function Suggest({
  standing: { canSuggest, openSuggestionId, wins, winsNeeded },
  onSubmitted,
}: SubmissionProps) {
  return (
    <section class="card stack">
      <h2>Suggest a category</h2>
      {canSuggest ? (
        <SuggestionForm onSubmitted={onSubmitted} />
      ) : openSuggestionId ? (
        <p class="notice good" role="status">
          Your suggestion is with the moderators. You can make another once it is settled.
        </p>
      ) : (
        <>
          <p class="muted">
            Win {winsNeeded} matches to unlock this. You have won {wins}.
          </p>
          <progress aria-label="Wins" value={wins} max={winsNeeded} />
        </>
      )}
    </section>
  );
}

function SuggestionForm({ onSubmitted }: Pick<SubmissionProps, "onSubmitted">) {
  const suggest = useAction(async (event: Event) => {
    const form = new Submitted(event);
    const suggestion = { category: form.text("category"), pairs: pairsOf(form) };
    await command((commandId) => api.POST("/wordpairs/suggestions", { body: { commandId, ...suggestion } }));
    onSubmitted();
  });
  return (
    <form class="stack" onSubmit={suggest.run}>
      <label class="field">
        <span>Category</span>
        <input name="category" required autocomplete="off" placeholder="Country and Capital" />
      </label>
      {PAIRS.map((legend) => (
        <PairFields key={legend} legend={legend} sketch />
      ))}
      <ErrorNotice error={suggest.error} />
      <Button type="submit" kind="primary" busy={suggest.busy}>
        Send to the moderators
      </Button>
    </form>
  );
}
