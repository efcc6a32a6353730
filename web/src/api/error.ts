import { noteServerTime } from "./serverTime";

interface Refusal {
  error?: { code?: string; message?: string };
  state?: unknown;
}

const ADVICE: Record<number, string> = {
  401: "Sign in, then try again.",
  403: "You are not allowed to do that.",
  404: "There is nothing here. Check the link.",
  429: "That was too many requests. Wait a moment, then try again.",
  503: "The server is busy or restarting. Try again in a moment.",
};

/** A refusal by the server, or, with status 0, a failure to reach it. The message is fit to show. */
export class ApiError extends Error {
  private constructor(
    message: string,
    readonly status: number,
    readonly code?: string,
    /** The caller's current view, where the server attached one. */
    readonly state?: unknown,
    readonly retryAfterMs = 0,
  ) {
    super(message);
  }

  static unreachable(): ApiError {
    return new ApiError("Cannot reach the server. Check your connection, then try again.", 0);
  }

  static refusal({ status, headers }: Response, body: unknown): ApiError {
    const { error, state } = (body ?? {}) as Refusal;
    noteServerTime(state);
    const message = error?.message ?? ADVICE[status] ?? "Something went wrong. Try again.";
    return new ApiError(message, status, error?.code, state, Number(headers.get("Retry-After")) * 1000);
  }

  /** The request may or may not have taken effect. */
  get outcomeUnknown(): boolean {
    return [0, 502, 503, 504].includes(this.status);
  }

  /** The same request may succeed later. */
  get transient(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}
