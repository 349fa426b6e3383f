// Lets the page open with no network, or one that hangs. The network always comes first, and the API is never cached.

const CACHE = "arbitre-page";
const PATIENCE_MS = 2500;
const HOME = self.registration.scope;

const withoutQuery = (url) => url.split(/[?#]/)[0];
const isOurs = (url) => withoutQuery(url) === HOME || url.startsWith(`${HOME}web/`);

// Once one file has been too slow, the rest of that page comes from the cache, without a wait for each.
let networkHangs = false;

async function fetchAndKeep(request, cache) {
  const response = await fetch(request);
  // A late answer is not kept: it could be the only file of a newer release in the cache.
  if (response.ok && !networkHangs) await cache.put(withoutQuery(request.url), response.clone()).catch(() => {});
  return response;
}

async function freshOrKept(request) {
  if (request.mode === "navigate") networkHangs = false;
  const cache = await caches.open(CACHE);
  const kept = await cache.match(withoutQuery(request.url));
  if (!kept) return fetchAndKeep(request, cache);
  if (networkHangs) return kept;
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([fetchAndKeep(request, cache).catch(() => Response.error()), tooSlow]);
  if (!response) networkHangs = true;
  return response?.ok ? response : kept;
}

// Caches the files that the page says it has loaded: on a first visit, it loads before this worker starts.
async function keepMissing(urls) {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  await cache.addAll([...new Set([HOME, ...urls])].filter((url) => isOurs(url) && !kept.has(url)));
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("message", (event) => event.waitUntil(keepMissing(event.data)));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && isOurs(event.request.url)) event.respondWith(freshOrKept(event.request));
});
