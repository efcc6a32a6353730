import { createParser, type EventSourceMessage } from "eventsource-parser";
import { backoff, sleep } from "./backoff";
import { ApiError } from "./error";
import { noteServerTime } from "./serverTime";

/** The server sends a comment far more often than this, so a stream this quiet has died without closing. */
const SILENCE_MS = 40_000;

export interface Subscriber<T> {
  headers?: Record<string, string>;
  /** Returns true once nothing further can come, which ends the subscription. */
  onDocument(document: T, event?: string): boolean;
  /** After a transient error the subscription tries again; after any other it is over. */
  onError(error: ApiError): void;
}

/** Follows server-sent events until `signal` aborts. It uses `fetch`, since EventSource cannot send a seat token. */
export async function subscribe<T>(url: string, subscriber: Subscriber<T>, signal: AbortSignal): Promise<void> {
  const headers: Record<string, string> = { ...subscriber.headers, Accept: "text/event-stream" };
  let failures = 0;
  let finished = false;

  function onEvent({ id, event, data }: EventSourceMessage) {
    // The stream ends after a refusal, and the next connection is then refused with a status.
    if (finished || signal.aborted || event === "refused") return;
    if (id) headers["Last-Event-ID"] = id;
    const document = JSON.parse(data) as T;
    failures = 0;
    noteServerTime(document);
    finished = subscriber.onDocument(document, event);
  }

  while (!signal.aborted) {
    const error = await read(url, headers, signal, onEvent, () => finished);
    if (finished || signal.aborted) return;
    if (error) subscriber.onError(error);
    if (error && !error.transient) return;
    await sleep(Math.max(backoff(++failures), error?.retryAfterMs ?? 0));
  }
}

/** Reads one connection to its end, and gives what broke it, if anything did. */
async function read(
  url: string,
  headers: Record<string, string>,
  signal: AbortSignal,
  onEvent: (message: EventSourceMessage) => void,
  finished: () => boolean,
): Promise<ApiError | undefined> {
  const connection = new AbortController();
  const hangUp = () => connection.abort();
  let watchdog = setTimeout(hangUp, SILENCE_MS);
  signal.addEventListener("abort", hangUp, { signal: connection.signal });
  try {
    const response = await fetch(url, { headers, signal: connection.signal, cache: "no-store" });
    if (!response.ok) return ApiError.refusal(response, await response.json().catch(() => undefined));
    const parser = createParser({ onEvent });
    const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
    while (!finished()) {
      const { done, value } = await reader.read();
      if (done) return;
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, SILENCE_MS);
      parser.feed(value);
    }
  } catch {
    return ApiError.unreachable();
  } finally {
    clearTimeout(watchdog);
    hangUp();
  }
}
