/** The address of a page for another device. The server names its public one, as `localhost` means nothing there. */
export function shareLink(path: string): string {
  const named = document.querySelector<HTMLMetaElement>('meta[name="public-url"]')?.content;
  return new URL(path, named || location.origin).href;
}
