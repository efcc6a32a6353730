import { useState } from "preact/hooks";

/** A JSON value that outlives a reload: in `localStorage` for the browser, or in `sessionStorage` for one tab. */
export class Stored<T> {
  constructor(
    private readonly key: string,
    private readonly initial: T,
    private readonly storage = localStorage,
  ) {}

  get(): T {
    const text = this.storage.getItem(`revanche.${this.key}`);
    return text === null ? this.initial : (JSON.parse(text) as T);
  }

  set(value: T): void {
    this.storage.setItem(`revanche.${this.key}`, JSON.stringify(value));
  }
}

export function useStored<T>(stored: Stored<T>): [T, (value: T) => void] {
  const [value, setValue] = useState(() => stored.get());
  const store = (next: T) => {
    stored.set(next);
    setValue(next);
  };
  return [value, store];
}
