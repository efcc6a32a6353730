import { useCallback, useEffect, useState } from "preact/hooks";
import { useVisible } from "../ui/browser";
import type { ApiError } from "./error";

const RETURNS = ["online", "visibilitychange"];

/** A document that is loading (neither field), loaded, refused, or loaded and now out of reach (both). */
export interface Resource<T> {
  data?: T;
  error?: ApiError;
  reload: () => void;
  /** Replaces the document with one that a command returned. */
  set: (data: T) => void;
}

/** Loads a document when `inputs` change, and again when the tab or the network comes back. */
export function useQuery<T>(load: () => Promise<T>, inputs: unknown[], refreshMs?: number): Resource<T> {
  // eslint-disable-next-line react-hooks/exhaustive-deps -- `inputs` is checked where useQuery is called
  const source = useCallback(load, inputs);
  const [state, setState] = useState<{ source?: unknown; data?: T; error?: ApiError }>({});
  const [attempt, setAttempt] = useState(0);
  const visible = useVisible();
  const reload = useCallback(() => setAttempt((count) => count + 1), []);

  useEffect(() => {
    let current = true;
    source().then(
      (data) => current && setState({ source, data }),
      (error: ApiError) =>
        current &&
        setState((old) => ({ source, error, data: error.transient && old.source === source ? old.data : undefined })),
    );
    return () => void (current = false);
  }, [source, attempt]);

  useEffect(() => {
    const onReturn = () => document.hidden || reload();
    RETURNS.forEach((event) => addEventListener(event, onReturn));
    return () => RETURNS.forEach((event) => removeEventListener(event, onReturn));
  }, [reload]);

  useEffect(() => {
    if (!refreshMs || !visible) return;
    const timer = setTimeout(reload, refreshMs);
    return () => clearTimeout(timer);
  }, [refreshMs, visible, reload, state]);

  const set = useCallback((data: T) => setState({ source, data }), [source]);
  return state.source === source ? { data: state.data, error: state.error, reload, set } : { reload, set };
}
