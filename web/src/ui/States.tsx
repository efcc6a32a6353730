import { CircleAlert, type LucideIcon, RefreshCw, WifiOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { ApiError } from "../api/error";
import type { Resource } from "../api/useQuery";
import { useTitle } from "./browser";
import { Button } from "./Button";

export function Loading({ children = "Loading…" }: { children?: ComponentChildren }) {
  return (
    <div class="state" role="status">
      <span class="spinner" />
      {children}
    </div>
  );
}

/** Stands where there is nothing to show. The children say what to do about it. */
export function Empty({
  icon: Icon,
  title,
  children,
}: {
  icon?: LucideIcon;
  title: string;
  children: ComponentChildren;
}) {
  return (
    <div class="state">
      {Icon && <Icon />}
      <strong>{title}</strong>
      {children}
    </div>
  );
}

/** Stands where something failed to load. */
export function ErrorState({ error, retry }: { error: ApiError; retry: () => void }) {
  return (
    <div class="state" role="alert">
      {error.status === 0 ? <WifiOff /> : <CircleAlert />}
      <p>{error.message}</p>
      <Button icon={RefreshCw} onClick={retry}>
        Try again
      </Button>
    </div>
  );
}

/** Says why an action was refused, next to the control that asked for it. */
export function ErrorNotice({ error }: { error?: { message: string } }) {
  if (!error) return null;
  return (
    <p class="notice danger" role="alert">
      <CircleAlert />
      {error.message}
    </p>
  );
}

export function Reconnecting() {
  return (
    <p class="notice warn" role="status">
      <span class="spinner" />
      Connection lost. Reconnecting…
    </p>
  );
}

/** Shows a resource's document once there is one, and its loading or error state until then. */
export function Loaded<T>({ resource, children }: { resource: Resource<T>; children: (data: T) => ComponentChildren }) {
  if (resource.data !== undefined) return <>{children(resource.data)}</>;
  return resource.error ? <ErrorState error={resource.error} retry={resource.reload} /> : <Loading />;
}

export function NotFound({ title = "There is no such page" }: { title?: string }) {
  useTitle("Not found");
  return (
    <div class="page state">
      <h1>{title}</h1>
      <p>Check the link, or start again from the front page.</p>
      <a class="button primary" href="/">
        Go to the front page
      </a>
    </div>
  );
}
