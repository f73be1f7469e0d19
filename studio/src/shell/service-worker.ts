// Keeps the studio's files in the browser, so that it works offline. The page's side is state/offline.ts.
//
// A file is stored under its name and a hash of its content. So a new release downloads only what has changed, and the
// files of an older one can stay for as long as a tab may need them.

/// <reference lib="webworker" />

export type {};

declare const self: ServiceWorkerGlobalScope;

/** The hash of each file, and the name of the script that the page starts. build/offline.ts writes this. */
declare const RELEASE: { hashes: [name: string, hash: string][]; script: string };

const PAGE = "index.html";
const FOLDER = self.registration.scope;
const CACHE = `bidsys-studio ${FOLDER}`;

/** The key in the cache for each address of this release. */
const KEYS = new Map(RELEASE.hashes.map(([name, hash]) => [FOLDER + name, `${FOLDER}${name}?${hash}`]));

/** Settles when the last request for an address is over. The next one waits for it, and so finds the file stored. */
const turns = new Map<string, Promise<unknown>>();

/** From the cache. A browser that refuses storage has nothing in it. */
function stored(key: string, options?: CacheQueryOptions): Promise<Response | undefined> {
  return caches.match(key, { cacheName: CACHE, ...options }).catch(() => undefined);
}

async function store(key: string, response: Response): Promise<void> {
  await (await caches.open(CACHE)).put(key, response);
}

/** A file of this release, from the cache or else from the network. `kept` settles when it is in the cache. */
function obtain(address: string, key: string): { response: Promise<Response>; kept: Promise<void> } {
  let storing: Promise<void> | undefined;
  const response = Promise.resolve(turns.get(address)).then(async () => {
    const found = await stored(key);
    if (found) return found;
    // Only the names in assets/ change with their content. Of the others, the browser may hold an older version.
    const fresh = await fetch(address, { cache: address.startsWith(`${FOLDER}assets/`) ? "default" : "no-cache" });
    // Some web spaces answer with a page of their own when a file is missing.
    const isPage = fresh.headers.get("Content-Type")?.includes("text/html");
    if (!fresh.ok || (isPage && !address.endsWith(".html"))) throw new Error(`${address} is missing`);
    storing = store(key, fresh.clone());
    return fresh;
  });
  const kept = response.then(() => storing);
  turns.set(address, Promise.allSettled([kept]));
  return { response, kept };
}

/** Store every file. The page comes last, so that it is never opened from the cache without the rest. */
async function storeRelease(): Promise<void> {
  const { [FOLDER + PAGE]: pageKey = "", ...others } = Object.fromEntries(KEYS);
  if (await stored(pageKey)) return;
  for (const [address, key] of Object.entries(others)) await obtain(address, key).kept;
  const page = await fetch(FOLDER + PAGE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE.script)) throw new Error("the page is another release's");
  await store(pageKey, new Response(page.body, page)); // a copy, since a page that came by a redirect is refused
}

/** Remove the files of other releases, if the only open tab runs this one and no other is on its way. */
async function removeOldFiles(script: unknown): Promise<void> {
  const cache = await caches.open(CACHE);
  const keys = new Set(KEYS.values());
  const old = (await cache.keys()).filter(({ url }) => !keys.has(url));
  const tabs = (await self.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => url.startsWith(FOLDER));
  const { installing, waiting } = self.registration;
  if (tabs.length > 1 || installing || waiting || script !== FOLDER + RELEASE.script) return;
  // An old page goes first, for the reason that it was stored last.
  const pages = old.filter(({ url }) => url.startsWith(FOLDER + PAGE));
  for (const request of new Set([...pages, ...old])) await cache.delete(request);
}

self.addEventListener("install", (event) => {
  // The first release takes over at once, to keep what the page downloads. A later one waits until it is complete.
  const ready = self.registration.active ? storeRelease() : Promise.resolve();
  event.waitUntil(ready.then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const told = storeRelease().then(() => event.source?.postMessage("stored"));
  event.waitUntil(told.then(() => removeOldFiles(event.data)));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address = ""] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(FOLDER)) return;
  const key = KEYS.get(address === FOLDER ? FOLDER + PAGE : address);
  const orNetwork = (found?: Response) => found ?? fetch(request);
  if (key?.startsWith(FOLDER + PAGE)) event.respondWith(stored(key).then(orNetwork));
  else if (key) {
    const { response, kept } = obtain(address, key);
    event.respondWith(response);
    event.waitUntil(kept);
  } else if (request.mode !== "navigate") event.respondWith(stored(address, { ignoreSearch: true }).then(orNetwork));
});
