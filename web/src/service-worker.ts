// Keeps the page's own files, so that it works offline. `core/downloads.ts` keeps the judge and the runtimes.
export {};
declare const self: ServiceWorkerGlobalScope;

const PREFIX = `page ${self.registration.scope} `;
const NAME = PREFIX + SHELL.join(" ");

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

// A file's name changes with its content. Only the page itself may be newer on the host.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const kept = async (file: Request | string) => (await caches.open(NAME)).match(file, { ignoreVary: true });
  if (request.mode === "navigate")
    event.respondWith(fetch(request).catch(async () => (await kept("./")) ?? Response.error()));
  else event.respondWith(kept(request).then((file) => file ?? fetch(request)));
});
