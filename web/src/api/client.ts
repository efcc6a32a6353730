import createClient from "openapi-fetch";
import { v4 as uuid } from "uuid";
import { backoff, sleep } from "./backoff";
import { ApiError } from "./error";
import type { components, paths } from "./schema";
import { noteServerTime } from "./serverTime";

export type Schemas = components["schemas"];

const REQUEST_TIMEOUT_MS = 20_000;
const COMMAND_ATTEMPTS = 5;

/** Typed routes. Pass each call to `request` or `command`, which turn a refusal into an `ApiError`. */
export const api = createClient<paths>({
  headers: { "X-DiceChess-CSRF": "1" },
  fetch: (outgoing) => fetch(outgoing, { signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) }),
});

type Outcome = { data?: unknown; error?: unknown; response: Response };
type Data<O extends Outcome> = Exclude<O["data"], undefined>;

/** Awaits one call and gives its document. */
export async function request<O extends Outcome>(call: Promise<O>): Promise<Data<O>> {
  const { data, error, response } = await call.catch(() => Promise.reject(ApiError.unreachable()));
  if (!response.ok) throw ApiError.refusal(response, error);
  noteServerTime(data);
  return data as Data<O>;
}

/** Sends a command under a new id. A lost answer or a 503 may hide a commit, so each retry carries the same id. */
export async function command<O extends Outcome>(send: (id: string) => Promise<O>): Promise<Data<O>> {
  const id = uuid();
  for (let attempt = 1; ; attempt++) {
    try {
      return await request(send(id));
    } catch (error) {
      if (!(error instanceof ApiError && error.outcomeUnknown) || attempt === COMMAND_ATTEMPTS) throw error;
      await sleep(backoff(attempt));
    }
  }
}
