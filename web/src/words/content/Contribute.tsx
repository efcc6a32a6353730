import { Inbox, ShieldCheck } from "lucide-preact";
import { useTitle } from "../../ui/browser";
import { Empty, Loaded } from "../../ui/States";
import { BackToWordpairs, Headline, Interlude, Stage } from "../look/Stage";
import { Pager, usePages } from "../paging";
import { CaseCard } from "./CaseCard";
import { Nominate, useContributions } from "./Nominate";
import { Suggest } from "./Suggest";

export function Contribute() {
  useTitle("Your words");
  const pages = usePages();
  const contributions = useContributions(pages.page);
  const { data: standing, reload } = contributions;
  if (!standing) {
    return (
      <Interlude>
        <Loaded resource={contributions}>{() => null}</Loaded>
      </Interlude>
    );
  }
  return (
    <Stage>
      <div class="page narrow stack loose">
        <Headline>Your words</Headline>
        <Nominate standing={standing} onSubmitted={reload} />
        <Suggest standing={standing} onSubmitted={reload} />
        <h2>What you have sent</h2>
        {standing.entries.map((listed) => (
          <CaseCard key={listed.id} listed={listed} onStale={reload} />
        ))}
        {standing.entries.length === 0 && (
          <div class="card">
            <Empty icon={Inbox} title="Nothing yet">
              Play a match and solve a round before its first hint.
            </Empty>
          </div>
        )}
        <Pager pages={pages} next={standing.nextPage} />
        <div class="row center">
          <BackToWordpairs />
          {standing.moderator && (
            <a class="button" href="/moderate">
              <ShieldCheck /> Moderate
            </a>
          )}
        </div>
      </div>
    </Stage>
  );
}
