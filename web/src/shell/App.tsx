import "./shell.css";
import { RefreshCw, WifiOff } from "lucide-preact";
import type { FunctionComponent } from "preact";
import { lazy, LocationProvider, Route, Router } from "preact-iso";
import { useErrorBoundary, useState } from "preact/hooks";
import { useOnline } from "../ui/browser";
import { Button } from "../ui/Button";
import { NotFound } from "../ui/States";
import { AccountProvider } from "./account";
import { Header } from "./Header";

/** Each area is its own download, so a player pays only for the game that they open. */
function area<Props>(load: () => Promise<{ default: FunctionComponent<Props> }>) {
  return lazy(() => load().catch(() => ({ default: Broken as FunctionComponent<Props> })));
}

const Home = area(() => import("../home/Home"));
const Play = area(() => import("../chess/play/Play"));
const Live = area(() => import("../chess/live/Live"));
const Replay = area(() => import("../chess/replay/Replay"));
const Words = area(() => import("../words/Words"));
const Moderate = area(() => import("../moderate/Moderate"));

export function App() {
  return (
    <LocationProvider scope={/^\/($|(play|live|replay|words|moderate)\b)/}>
      <AccountProvider>
        <Header />
        <OfflineBanner />
        <Screens />
      </AccountProvider>
    </LocationProvider>
  );
}

function Screens() {
  const [loading, setLoading] = useState(false);
  const [crash] = useErrorBoundary(console.error) as [unknown, unknown];
  return (
    <main aria-busy={loading}>
      {crash ? (
        <Broken />
      ) : (
        <Router onLoadStart={() => setLoading(true)} onLoadEnd={() => setLoading(false)}>
          <Route path="/" component={Home} />
          <Route path="/play" component={Play} />
          <Route path="/live/:id" component={Live} />
          <Route path="/replay/:id" component={Replay} />
          <Route path="/words/:rest*" component={Words} />
          <Route path="/moderate/:rest*" component={Moderate} />
          <Route default component={NotFound} />
        </Router>
      )}
    </main>
  );
}

function Broken() {
  return (
    <div class="page state" role="alert">
      <h1>This page did not load</h1>
      <p>Check your connection, then reload. Your games are safe on the server.</p>
      <Button kind="primary" icon={RefreshCw} onClick={() => location.reload()}>
        Reload
      </Button>
    </div>
  );
}

function OfflineBanner() {
  if (useOnline()) return null;
  return (
    <p class="offline-banner notice warn" role="status">
      <WifiOff />
      You are offline. Play resumes when your connection is back.
    </p>
  );
}
