import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { useOnline, useVisible } from "../ui/browser";
import type { ApiError } from "./error";
import { subscribe } from "./stream";
import type { Resource } from "./useQuery";

export interface StreamOptions<T> {
  headers?: Record<string, string>;
  /** Ends the stream at a document after which nothing changes. */
  until?: (document: T) => boolean;
  /** Sees every document, even two that arrive within one render. */
  onDocument?: (document: T, event?: string) => void;
  /**
   * Keeps the stream open in a hidden tab. A browser has six HTTP/1.1 connections to a host for all of its tabs, so
   * this is only for streams whose presence means something to the server.
   */
  whileHidden?: boolean;
}

/** The latest document of a server-sent stream, which reconnects by itself. A null `url` opens none. */
export function useStream<T>(url: string | null, options: StreamOptions<T> = {}): Resource<T> {
  const [state, setState] = useState<{ url?: string; data?: T; error?: ApiError }>({});
  const [attempt, setAttempt] = useState(0);
  const latest = useRef(options);
  latest.current = options;
  const online = useOnline();
  const wanted = useVisible() || options.whileHidden;

  // A change of `online` replaces the connection: the old one may hang for minutes, or be waiting out a backoff.
  useEffect(() => {
    if (!url || !wanted) return;
    const subscription = new AbortController();
    const onDocument = (data: T, event?: string) => {
      setState({ url, data });
      latest.current.onDocument?.(data, event);
      return latest.current.until?.(data) ?? false;
    };
    const onError = (error: ApiError) =>
      setState((old) => ({ url, data: old.url === url ? old.data : undefined, error }));
    void subscribe(url, { headers: latest.current.headers, onDocument, onError }, subscription.signal);
    return () => subscription.abort();
  }, [url, wanted, online, attempt]);

  const reload = useCallback(() => setAttempt((count) => count + 1), []);
  const set = useCallback((data: T) => setState({ url: url ?? undefined, data }), [url]);
  return state.url === url ? { data: state.data, error: state.error, reload, set } : { reload, set };
}
