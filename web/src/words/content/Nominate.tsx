import { PartyPopper } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, command, request, type Schemas } from "../../api/client";
import { useAction } from "../../api/useAction";
import { useQuery } from "../../api/useQuery";
import { Button } from "../../ui/Button";
import { ErrorNotice } from "../../ui/States";
import { Submitted } from "../forms";
import type { Case } from "../types";
import { count } from "../wording";

export interface SubmissionProps {
  standing: Schemas["Contributions"];
  onSubmitted: () => void;
}

export function useContributions(page?: string) {
  return useQuery(() => request(api.GET("/wordpairs/contributions", { params: { query: { page } } })), [page]);
}

/** After a match, offers the form to a player who has a nomination to spend. */
export function EarnedNominations() {
  const { data, reload } = useContributions();
  const [spent, setSpent] = useState(false);
  if (!data || !(data.nominationsLeft || spent)) return null;
  const onSubmitted = () => {
    setSpent(true);
    reload();
  };
  return <Nominate standing={data} onSubmitted={onSubmitted} />;
}

export function Nominate({ standing: { nominationsLeft, nominatorsNeeded }, onSubmitted }: SubmissionProps) {
  const [nominated, setNominated] = useState<Case>();
  const nominate = useAction(async (event: Event) => {
    const form = new Submitted(event);
    const word = form.text("word");
    setNominated(undefined);
    const result = await command((commandId) => api.POST("/wordpairs/nominations", { body: { commandId, word } }));
    setNominated(result.case);
    form.form.reset();
    onSubmitted();
  });
  return (
    <section class="card stack">
      <div class="row spread tight">
        <h2>Nominate a word</h2>
        <span class="badge">{count(nominationsLeft, "nomination")} left</span>
      </div>
      <p class="muted">
        Each round that you solve with no hint earns a nomination. A word goes to the moderators once {nominatorsNeeded}{" "}
        players name it.
      </p>
      {nominationsLeft > 0 && (
        <form class="row bottom" onSubmit={nominate.run}>
          <label class="field grow">
            <span>Word</span>
            <input name="word" required autocomplete="off" />
          </label>
          <Button type="submit" kind="primary" busy={nominate.busy}>
            Nominate
          </Button>
        </form>
      )}
      <ErrorNotice error={nominate.error} />
      {nominated && (
        <p class="notice good" role="status">
          <PartyPopper />
          {nominated.state === "collecting"
            ? `“${nominated.title}” has ${nominated.nominators} of ${nominatorsNeeded} nominations.`
            : `“${nominated.title}” is with the moderators.`}
        </p>
      )}
    </section>
  );
}
