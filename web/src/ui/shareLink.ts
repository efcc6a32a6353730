const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** The address of a page for another device, where `localhost` means nothing. The server names its public one. */
export function shareLink(path: string): string {
  const named = document.querySelector<HTMLMetaElement>('meta[name="public-url"]')!.content;
  return new URL(path, LOOPBACK.includes(location.hostname) && named.startsWith("http") ? named : location.origin).href;
}
