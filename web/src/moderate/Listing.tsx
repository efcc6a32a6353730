import { History, Search, SearchX } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Resource } from "../api/useQuery";
import { Button } from "../ui/Button";
import { Empty, Loaded } from "../ui/States";
import { Submitted } from "../words/forms";
import { Pager, type Pages } from "../words/paging";

interface List {
  entries: unknown[];
  nextPage?: string | null;
}

interface ListingProps<T extends List> {
  resource: Resource<T>;
  pages?: Pages;
  /** What stands in place of an empty list, and what to do about it. */
  empty: [title: string, advice: string];
  children: (entries: T["entries"]) => ComponentChildren;
}

/** A list from the server, with its loading, error and empty states and its pager. */
export function Listing<T extends List>({ resource, pages, empty: [title, advice], children }: ListingProps<T>) {
  return (
    <>
      <Loaded resource={resource}>
        {({ entries }) =>
          entries.length > 0 ? (
            children(entries)
          ) : (
            <div class="card">
              <Empty icon={SearchX} title={title}>
                {advice}
              </Empty>
            </div>
          )
        }
      </Loaded>
      {pages && <Pager pages={pages} next={resource.data?.nextPage} />}
    </>
  );
}

interface SearchFormProps {
  label: string;
  onSearch: (form: Submitted) => void;
  /** Further filters, which apply as soon as they change. */
  children?: ComponentChildren;
}

export function SearchForm({ label, onSearch, children }: SearchFormProps) {
  const submit = (event: Event) => {
    event.preventDefault();
    onSearch(new Submitted(event));
  };
  return (
    <form role="search" class="filters" onSubmit={submit} onChange={(event) => event.currentTarget.requestSubmit()}>
      <div class="row bottom">
        <label class="field grow">
          <span>{label}</span>
          <input type="search" name="search" />
        </label>
        <Button type="submit" icon={Search} label="Search" />
      </div>
      {children}
    </form>
  );
}

export function HistoryLink({ id }: { id: string }) {
  return (
    <a class="button quiet" href={`/moderate/audit?target=${id}`}>
      <History /> History
    </a>
  );
}
