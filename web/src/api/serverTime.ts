let offsetMs = 0;

/** Learns the server's clock from any document that carries `serverNow`. */
export function noteServerTime(document: unknown): void {
  const serverNow = (document as { serverNow?: string } | null | undefined)?.serverNow;
  if (serverNow) offsetMs = Date.parse(serverNow) - Date.now();
}

/** The server's time in epoch milliseconds. Deadlines are measured against this, never the device's clock. */
export function serverTime(): number {
  return Date.now() + offsetMs;
}
