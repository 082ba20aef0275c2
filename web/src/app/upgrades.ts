/** Brings a page that stays open for weeks over to a new version of the client. */

let isOutdated = false;

/** The name of the main script holds a hash of the whole client. */
async function check(): Promise<void> {
  const ownScript = document.querySelector("script[src]")?.getAttribute("src") ?? "";
  try {
    const answer = await fetch("/", { cache: "no-store" });
    isOutdated = answer.ok && !(await answer.text()).includes(ownScript);
  } catch {
    // Without a connection, a reload would only take away what still works.
  }
}

/** For a moment when a reload loses nothing. */
export function reloadIfOutdated(): void {
  if (isOutdated) location.reload();
}

export function followUpgrades(): void {
  document.addEventListener("visibilitychange", () => document.hidden || check());
  // An upgrade removes the scripts that this page has yet to load.
  addEventListener("vite:preloadError", () => check().then(reloadIfOutdated));
  // Browsers offer workers only over HTTPS, and may refuse them. Only opening offline depends on it.
  if (import.meta.env.PROD) navigator.serviceWorker?.register("/worker.js")?.catch(() => undefined);
}
