import { useState } from "preact/hooks";
import { api, request, type Schemas } from "../api/client";
import { useQuery } from "../api/useQuery";
import { CASE_STATES, CaseCard } from "../words/content/CaseCard";
import { PairFields } from "../words/content/PairFields";
import { usePages } from "../words/paging";
import type { Case } from "../words/types";
import { CategoryField } from "./Categories";
import { HistoryLink, Listing } from "./Listing";

type State = Schemas["CaseState"];

export function Queue() {
  const [state, setState] = useState<State | "">("");
  return (
    <>
      <label class="field">
        <span>Show</span>
        <select value={state} onChange={(event) => setState(event.currentTarget.value as State | "")}>
          <option value="">Everything that waits for a moderator</option>
          {Object.entries(CASE_STATES).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <Cases
        state={state || undefined}
        empty={["No cases here", "Players’ words and categories arrive oldest first."]}
      />
    </>
  );
}

export function Appeals() {
  return (
    <>
      <p class="muted">An appeal is settled by a senior moderator who had no part in the case.</p>
      <Cases state="appealed" empty={["No appeals", "A rejected case comes here if its proposer appeals."]} />
    </>
  );
}

function Cases({ state, empty }: { state?: State; empty: [string, string] }) {
  const pages = usePages(state);
  const { page } = pages;
  const cases = useQuery(
    () => request(api.GET("/wordpairs/moderation/cases", { params: { query: { state, page } } })),
    [state, page],
  );
  return (
    <Listing resource={cases} pages={pages} empty={empty}>
      {(entries) =>
        entries.map((listed) => (
          <CaseCard key={listed.id} listed={listed} onStale={cases.reload} curation={curation}>
            <HistoryLink id={listed.id} />
          </CaseCard>
        ))
      }
    </Listing>
  );
}

/** Starts from what was written before, or else from what the players sent. */
function curation({ kind, title, curated, proposed, pairCount }: Case) {
  const pairs = curated?.pairs ?? proposed;
  return (
    <>
      <CategoryField initial={curated?.category ?? (kind === "suggestion" ? title : undefined)} />
      {Array.from({ length: pairCount }, (_, index) => (
        <PairFields key={index} legend={`Pair ${index + 1}`} pair={pairs[index] ?? { answer: title }} />
      ))}
    </>
  );
}
