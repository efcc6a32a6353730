const FIRST_DELAY_MS = 400;
const LONGEST_DELAY_MS = 5000;

/** How long to wait after this many failures in a row. Jitter keeps clients from returning all at once. */
export function backoff(failures: number): number {
  return Math.min(FIRST_DELAY_MS * 2 ** (failures - 1), LONGEST_DELAY_MS) * (0.75 + Math.random() / 2);
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
