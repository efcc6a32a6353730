import "../words/look/backdrops.css";
import { useId } from "preact/hooks";
import { api, command, request, type Schemas } from "../api/client";
import { useQuery } from "../api/useQuery";
import { Decisions, type Step, useLatest } from "../words/content/Decisions";
import type { Submitted } from "../words/forms";
import { count } from "../words/wording";
import { HistoryLink, Listing } from "./Listing";

const STEPS: Record<Schemas["CategoryAction"], Step> = {
  retire: { label: "Retire", kind: "danger", effect: "Nobody can pick it any more. Its pairs are kept." },
  restore: { label: "Restore", effect: "Players can pick it again." },
};

export function useCategories() {
  return useQuery(() => request(api.GET("/wordpairs/moderation/categories")), []);
}

export function Categories() {
  const categories = useCategories();
  return (
    <Listing resource={categories} empty={["No categories", "Add a pair or import a file to make one."]}>
      {(entries) => (
        <div class="columns">
          {entries.map((listed) => (
            <CategoryCard key={listed.id} listed={listed} onStale={categories.reload} />
          ))}
        </div>
      )}
    </Listing>
  );
}

function CategoryCard({ listed, onStale }: { listed: Schemas["CatalogCategory"]; onStale: () => void }) {
  const [category, setCategory] = useLatest(listed);
  const take = async (action: Schemas["CategoryAction"], form: Submitted) => {
    const result = await command((commandId) =>
      api.POST("/wordpairs/moderation/categories/{categoryId}/{action}", {
        params: { path: { categoryId: category.id, action } },
        body: { commandId, expectedVersion: category.version, reason: form.text("reason") },
      }),
    );
    setCategory(result.category);
  };
  return (
    <article class="card stack" aria-label={category.name}>
      <h3 class="backdrop swatch" data-background={category.background}>
        {category.name}
      </h3>
      <p role="status" class="row">
        {count(category.pairs, "pair")} {category.retired && <span class="badge danger">Retired</span>}
      </p>
      <Decisions allowed={category.allowedActions} steps={STEPS} take={take} onStale={onStale}>
        <HistoryLink id={category.id} />
      </Decisions>
    </article>
  );
}

/** Names an existing category, which it suggests, or a new one. */
export function CategoryField({ initial }: { initial?: string }) {
  const list = useId();
  const { data } = useCategories();
  return (
    <label class="field">
      <span>Category, existing or new</span>
      <input name="category" required autocomplete="off" list={list} defaultValue={initial} />
      <datalist id={list}>
        {data?.entries.map(({ id, name }) => (
          <option key={id} value={name} />
        ))}
      </datalist>
    </label>
  );
}
