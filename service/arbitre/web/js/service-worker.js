// Lets the page open with no network. The network always comes first, and the API is never cached.

const CACHE = "arbitre-page";
const HOME = self.registration.scope;

const withoutQuery = (url) => url.split(/[?#]/)[0];
const isOurs = (url) => withoutQuery(url) === HOME || url.startsWith(`${HOME}web/`);

async function freshOrKept(request) {
  const cache = await caches.open(CACHE);
  const name = withoutQuery(request.url);
  const response = await fetch(request).catch(() => Response.error());
  if (!response.ok) return (await cache.match(name)) ?? response;
  await cache.put(name, response.clone()).catch(() => {});
  return response;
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
