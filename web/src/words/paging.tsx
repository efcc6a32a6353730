import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";

export interface Pages {
  /** The token of the page to load. The first page has none. */
  page?: string;
  back: () => void;
  forward: (page: string) => void;
}

/** A place in a paged list. It returns to the first page when `filter` changes, as a token is only good for one. */
export function usePages(filter = ""): Pages {
  const [visited, setVisited] = useState({ filter, trail: [] as string[] });
  const trail = visited.filter === filter ? visited.trail : [];
  return {
    page: trail.at(-1),
    back: () => setVisited({ filter, trail: trail.slice(0, -1) }),
    forward: (page) => setVisited({ filter, trail: [...trail, page] }),
  };
}

export function Pager({ pages, next }: { pages: Pages; next?: string | null }) {
  if (!pages.page && !next) return null;
  return (
    <div class="row spread">
      <Button size="small" icon={ChevronLeft} disabled={!pages.page} onClick={pages.back}>
        Previous
      </Button>
      <Button size="small" icon={ChevronRight} disabled={!next} onClick={() => pages.forward(next!)}>
        Next
      </Button>
    </div>
  );
}
