import { useRef, useState } from "preact/hooks";
import { ApiError } from "./error";

export interface Action<A extends unknown[]> {
  /** Can be a form's `onSubmit` as it is. */
  run: (...args: A) => void;
  busy: boolean;
  error?: ApiError;
}

/** Wraps what a button does: one run at a time, and its refusal kept for an `ErrorNotice`. */
export function useAction<A extends unknown[]>(perform: (...args: A) => Promise<unknown>): Action<A> {
  const [state, setState] = useState<{ busy: boolean; error?: ApiError }>({ busy: false });
  const running = useRef(false);

  async function attempt(args: A) {
    running.current = true;
    setState({ busy: true });
    try {
      await perform(...args);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      setState({ busy: false, error });
    } finally {
      running.current = false;
      setState((old) => ({ ...old, busy: false }));
    }
  }

  function run(...args: A) {
    if (args[0] instanceof SubmitEvent) args[0].preventDefault();
    if (!running.current) void attempt(args);
  }

  return { ...state, run };
}
