// Keeps one whole version of the site on the device. `rival site` puts BUILD in front of this file:
// the version's folder, its index page, and the size and SHA-256 of each file.
//
// A page names only files in its own version's folder, so it cannot mix two. A new version is used from the
// first start after all of it has arrived, and the old one stays until then for the page that is open.

const SITE = `rival ${new URL(registration.scope).pathname}`;
const CACHE = `${SITE} ${BUILD.folder}`;

/** @param {string} path @param {string | null} hash @param {(size: number) => void} arrived */
async function fetchWhole(path, hash, arrived) {
  const reply = await fetch(path, { cache: hash ? "default" : "no-cache" });
  if (!reply.ok || !reply.body) throw new Error(`${path} cannot be fetched: status ${reply.status}.`);
  const parts = [];
  for (let reader = reply.body.getReader(), part; (part = (await reader.read()).value); ) {
    parts.push(part);
    arrived(part.length);
  }
  const bytes = await new Blob(parts).arrayBuffer();
  const digest = btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
  if (hash && digest !== hash) throw new Error(`${path} is not the file that was built.`);
  return bytes;
}

async function install() {
  const progress = new BroadcastChannel(SITE);
  const total = BUILD.files.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  const arrived = (/** @type {number} */ size) => progress.postMessage({ done: (done += size), total });
  const contents = await Promise.all(BUILD.files.map(({ path, hash }) => fetchWhole(path, hash, arrived)));
  const cache = await caches.open(CACHE);
  for (const [place, { path, type }] of BUILD.files.entries()) {
    await cache.put(path, new Response(contents[place], { headers: { "Content-Type": type } }));
  }
  await skipWaiting();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

// The one page that is playing names its version. If that is this one, nothing needs the others.
addEventListener("message", (event) => {
  if (event.data !== BUILD.folder || registration.installing || registration.waiting) return;
  const stale = (/** @type {string} */ name) => name.startsWith(`${SITE} `) && name !== CACHE;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(stale).map((name) => caches.delete(name)))));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET" || !address.startsWith(registration.scope)) return;
  if (["", "index.html"].includes(address.slice(registration.scope.length))) {
    event.respondWith(new Response(BUILD.index, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  } else {
    event.respondWith(caches.match(address).then((kept) => kept ?? fetch(request)));
  }
});
