/** The service worker. It keeps the files with which the client starts, so that it opens offline and says so. */
/// <reference lib="webworker" />
declare const self: ServiceWorkerGlobalScope;
/** The build puts these in front. */
declare const FILES: string[];
declare const VERSION: string;

const SERVERS_OWN = /^\/(v1|docs|licenses\.txt|openapi\.json)(\/|$)/;

self.addEventListener("install", (event) => {
  event.waitUntil(caches.open(VERSION).then((cache) => cache.addAll(FILES).then(() => self.skipWaiting())));
});

self.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));

self.addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  const isPage = event.request.mode === "navigate" && !SERVERS_OWN.test(pathname);
  if (isPage || FILES.includes(pathname)) event.respondWith(fetchOr(event.request, isPage ? "/" : pathname));
});

async function dropOtherVersions(): Promise<void> {
  for (const name of await caches.keys()) if (name !== VERSION) await caches.delete(name);
}

/** The network comes first, so that a new version is never held back. */
async function fetchOr(request: Request, kept: string): Promise<Response> {
  try {
    return await fetch(request);
  } catch {
    return (await caches.match(kept, { ignoreVary: true })) ?? Response.error();
  }
}

export {};
