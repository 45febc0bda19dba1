// Keeps the page's own files, so that it works offline. `core/downloads.ts` keeps the judge and the runtimes.
export {};
declare const self: ServiceWorkerGlobalScope;

const PREFIX = `page ${self.registration.scope} `;
const NAME = PREFIX + SHELL.join(" ");
const PATIENCE_MILLISECONDS = 3000;

self.addEventListener("install", (event) =>
  event.waitUntil(
    caches.open(NAME).then((cache) => cache.addAll([new Request("./", { cache: "no-cache" }), ...SHELL])),
  ),
);

self.addEventListener("activate", (event) => {
  const isOld = (name: string) => name.startsWith(PREFIX) && name !== NAME;
  event.waitUntil(
    caches
      .keys()
      .then((names) => Promise.all([self.clients.claim(), ...names.filter(isOld).map((name) => caches.delete(name))])),
  );
});

// The Learn tab is no part of the first load, so the page says when it has been opened.
self.addEventListener("message", (event) =>
  event.waitUntil(caches.open(NAME).then(async (cache) => (await cache.match(LEARN_TAB)) ?? cache.add(LEARN_TAB))),
);

const kept = async (file: Request | string) => (await caches.open(NAME)).match(file, { ignoreVary: true });

/** The host's page may be newer, but the kept one is better than an error or a long wait. */
async function page(request: Request): Promise<Response> {
  const fetching = fetch(request);
  const waiting = new Promise<null>((done) => setTimeout(done, PATIENCE_MILLISECONDS, null));
  const fetched = await Promise.race([fetching, waiting]).catch(() => null);
  // A redirect has the status 0.
  return fetched && fetched.status < 400 ? fetched : ((await kept("./")) ?? fetching);
}

// Any other file's name changes with its content.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const isPage = request.mode === "navigate" && /\/(index\.html)?$/.test(new URL(request.url).pathname);
  event.respondWith(isPage ? page(request) : kept(request).then((file) => file ?? fetch(request)));
});
