/** "1 point", "1,200 points". */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount.toLocaleString("en")} ${amount === 1 ? noun : plural}`;
}

/** "Ann, Bo and Cy". */
export function names(people: { alias: string }[]): string {
  return new Intl.ListFormat("en-GB").format(people.map(({ alias }) => alias));
}

export function duration(ms: number): string {
  return `${(ms / 1000).toFixed(1)}s`;
}

/** A room code in two halves, which is easier to read out. The server ignores the hyphen. */
export function spokenCode(code: string): string {
  return `${code.slice(0, 4)}-${code.slice(4)}`;
}
