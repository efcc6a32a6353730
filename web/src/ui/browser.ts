import { useEffect, useState } from "preact/hooks";

function useBrowserFlag(read: () => boolean, events: string[]): boolean {
  const [value, setValue] = useState(read);
  useEffect(() => {
    const update = () => setValue(read());
    update();
    events.forEach((event) => addEventListener(event, update));
    return () => events.forEach((event) => removeEventListener(event, update));
  }, [read, events]);
  return value;
}

const ONLINE = [() => navigator.onLine, ["online", "offline"]] satisfies Parameters<typeof useBrowserFlag>;
const VISIBLE = [() => !document.hidden, ["visibilitychange"]] satisfies Parameters<typeof useBrowserFlag>;

export const useOnline = () => useBrowserFlag(...ONLINE);
export const useVisible = () => useBrowserFlag(...VISIBLE);

/** Names the tab after the screen. */
export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Revanche` : "Revanche";
  }, [title]);
}
