import "./moderate.css";
import type { FunctionComponent } from "preact";
import { useRoute } from "preact-iso";
import { useAccount } from "../shell/account";
import { SignIn } from "../shell/SignIn";
import { useTitle } from "../ui/browser";
import { Loaded, NotFound } from "../ui/States";
import { useContributions } from "../words/content/Nominate";
import { Audit } from "./Audit";
import { Catalog } from "./Catalog";
import { Categories } from "./Categories";
import { Players } from "./Players";
import { Appeals, Queue } from "./Queue";
import { Transfer } from "./Transfer";

const SECTIONS = new Map<string, [title: string, content: FunctionComponent]>([
  ["", ["Queue", Queue]],
  ["appeals", ["Appeals", Appeals]],
  ["pairs", ["Pairs", Catalog]],
  ["categories", ["Categories", Categories]],
  ["csv", ["Import and export", Transfer]],
  ["players", ["Players", Players]],
  ["audit", ["Audit", Audit]],
]);

export default function Moderate() {
  const current = useRoute().params.rest ?? "";
  const caller = useContributions();
  if (!SECTIONS.has(current)) return <NotFound />;
  return (
    <div class="moderate page stack loose">
      <h1>Moderate Wordpairs</h1>
      {caller.error?.status === 401 ? (
        <Outsider />
      ) : (
        <Loaded resource={caller}>{({ moderator }) => (moderator ? <Desk current={current} /> : <Outsider />)}</Loaded>
      )}
    </div>
  );
}

function Outsider() {
  useTitle("Moderate");
  const signedIn = useAccount().data;
  return (
    <section class="card stack">
      <h2>This is for moderators</h2>
      {signedIn ? <p class="muted">Whoever runs this server can give your account the role.</p> : <SignIn />}
      <p>
        Anyone can <a href="/words/contribute">nominate words and suggest categories</a>.
      </p>
    </section>
  );
}

function Desk({ current }: { current: string }) {
  const [title, Content] = SECTIONS.get(current)!;
  useTitle(`${title} · Moderate`);
  return (
    <div class="desk">
      <nav aria-label="Moderation">
        {[...SECTIONS].map(([path, [name]]) => (
          <a key={path} href={`/moderate/${path}`} aria-current={path === current ? "page" : undefined}>
            {name}
          </a>
        ))}
      </nav>
      <section class="stack">
        <h2>{title}</h2>
        <Content />
      </section>
    </div>
  );
}
