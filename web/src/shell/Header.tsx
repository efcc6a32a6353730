import { ErrorBoundary, lazy, useLocation } from "preact-iso";
import { useAccount } from "./account";
import { AccountMenu } from "./AccountMenu";
import logo from "./logo.svg";
import { ThemeToggle } from "./ThemeToggle";

const Inbox = lazy(() => import("../chess/challenges/Inbox"));

export function Header() {
  const { data: account } = useAccount();
  const { path } = useLocation();
  const current = (area: RegExp) => (area.test(path) ? "page" : undefined);
  return (
    <header class="site-header">
      <a class="brand" href="/" aria-label="Revanche">
        <img src={logo} alt="" width="30" height="30" />
        <span>Revanche</span>
      </a>
      <nav aria-label="Games">
        <a href="/play" aria-current={current(/^\/(play|live|replay)/)}>
          Dice Chess
        </a>
        <a href="/words" aria-current={current(/^\/words/)}>
          Wordpairs
        </a>
      </nav>
      <ErrorBoundary>{account && <Inbox />}</ErrorBoundary>
      <ThemeToggle />
      <AccountMenu />
    </header>
  );
}
