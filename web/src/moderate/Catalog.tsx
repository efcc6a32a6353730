import { useState } from "preact/hooks";
import { api, command, request, type Schemas } from "../api/client";
import { useQuery } from "../api/useQuery";
import { Decisions, type Step, useLatest } from "../words/content/Decisions";
import { PairDetails, PairFields, pairsOf } from "../words/content/PairFields";
import type { Submitted } from "../words/forms";
import { usePages } from "../words/paging";
import { CategoryField, useCategories } from "./Categories";
import { HistoryLink, Listing, SearchForm } from "./Listing";

type Pair = Schemas["CatalogPair"];

interface Filter {
  search?: string;
  categoryId?: string;
  retired?: boolean;
}

export function Catalog() {
  const [filter, setFilter] = useState<Filter>({});
  const { search, categoryId, retired } = filter;
  const pages = usePages(JSON.stringify(filter));
  const { page } = pages;
  const pairs = useQuery(
    () => request(api.GET("/wordpairs/moderation/pairs", { params: { query: { search, categoryId, retired, page } } })),
    [search, categoryId, retired, page],
  );
  return (
    <>
      <AddPair onAdded={pairs.reload} />
      <Filters onChange={setFilter} />
      <Listing resource={pairs} pages={pages} empty={["No pairs match", "Try fewer letters, or another category."]}>
        {(entries) => entries.map((listed) => <PairCard key={listed.id} listed={listed} onStale={pairs.reload} />)}
      </Listing>
    </>
  );
}

function Filters({ onChange }: { onChange: (filter: Filter) => void }) {
  const categories = useCategories();
  const onSearch = (form: Submitted) =>
    onChange({
      search: form.text("search") || undefined,
      categoryId: form.text("categoryId") || undefined,
      retired: form.checked("retired") || undefined,
    });
  return (
    <SearchForm label="Search prompts and answers" onSearch={onSearch}>
      <label class="field">
        <span>In category</span>
        <select name="categoryId">
          <option value="">All</option>
          {categories.data?.entries.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <label class="check">
        <input type="checkbox" name="retired" />
        Retired only
      </label>
    </SearchForm>
  );
}

const ADD: Step = {
  label: "Add a pair",
  kind: "primary",
  effect: "It is playable at once.",
  fields: (
    <>
      <CategoryField />
      <PairFields legend="New pair" />
    </>
  ),
};

function AddPair({ onAdded }: { onAdded: () => void }) {
  const [added, setAdded] = useState<Pair>();
  const take = async (_: "add", form: Submitted) => {
    const body = { reason: form.text("reason"), category: form.text("category"), pair: pairsOf(form)[0]! };
    const result = await command((commandId) =>
      api.POST("/wordpairs/moderation/pairs", { body: { commandId, ...body } }),
    );
    setAdded(result.pair);
    onAdded();
  };
  return (
    <Decisions allowed={["add"]} steps={{ add: ADD }} take={take}>
      {added && (
        <p class="notice good" role="status">
          Added “{added.prompt}” to {added.category}.
        </p>
      )}
    </Decisions>
  );
}

function PairCard({ listed, onStale }: { listed: Pair; onStale: () => void }) {
  const [pair, setPair] = useLatest(listed);
  const steps: Record<Schemas["PairAction"], Step> = {
    edit: {
      label: "Edit",
      effect: "Rounds that have begun keep the old words.",
      fields: <PairFields legend="Words" pair={pair} />,
    },
    retire: { label: "Retire", kind: "danger", effect: "It stops coming up. You can restore it later." },
    restore: { label: "Restore", effect: "It can come up again." },
  };
  const take = async (action: Schemas["PairAction"], form: Submitted) => {
    const result = await command((commandId) =>
      api.POST("/wordpairs/moderation/pairs/{pairId}/{action}", {
        params: { path: { pairId: pair.id, action } },
        body: { commandId, expectedVersion: pair.version, reason: form.text("reason"), pair: pairsOf(form)[0] },
      }),
    );
    setPair(result.pair);
  };
  return (
    <article class="card stack tight" aria-label={pair.prompt}>
      <p class="row muted small">
        {pair.category} {pair.retired && <span class="badge danger">Retired</span>}
      </p>
      <PairDetails pair={pair} />
      <Decisions allowed={pair.allowedActions} steps={steps} take={take} onStale={onStale}>
        <HistoryLink id={pair.id} />
      </Decisions>
    </article>
  );
}
