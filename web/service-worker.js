// Keeps one whole release for use offline.

/** @type {Record<string, string>} Each path's SHA-256. build/site.sh fills this in, and the name of the build. */
const FILES = {};
const BUILD = "";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FAMILY = `kakuritsu ${worker.registration.scope} `;
const CACHE = FAMILY + BUILD;

/**
 * Some hosts redirect index.html to the folder.
 * @param {string} path
 */
const addressOf = (path) => path.replace(/index\.html$/, "") || "./";

/** @param {Response} response */
async function sha256(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Fails on anything but the very file of this release, such as a half-finished deployment or a Wi-Fi sign-in page.
 * @param {string} path
 */
async function fetchExactly(path) {
  const address = addressOf(path);
  const sources = [() => caches.match(address), () => fetch(address), () => fetch(address, { cache: "reload" })];
  for (const source of sources) {
    const response = await source();
    if (response?.ok && (await sha256(response)) === FILES[path]) return { address, response };
  }
  throw new Error(`${path} is not from this release`);
}

/** Adds whatever the cache lacks: all of it, or none if any file cannot be had. */
async function fill() {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(FILES).filter((path) => !kept.has(new URL(addressOf(path), worker.location.href).href));
  const files = await Promise.all(missing.map(fetchExactly));
  await Promise.all(files.map(({ address, response }) => cache.put(address, response)));
}

/** @type {Promise<void> | undefined} */
let refilling;

// One that fails, as it does offline, is asked for again later.
function refill() {
  refilling ??= fill()
    .catch(() => {})
    .then(() => {
      refilling = undefined;
    });
  return refilling;
}

// The release before this one stays, for tabs that are still running it.
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const path = new URL(request.url).pathname.slice(new URL(worker.registration.scope).pathname.length);
  const isPage = addressOf(path).endsWith("/");
  const own = await (await caches.open(CACHE)).match(addressOf(path));
  if (!own && path in FILES) event.waitUntil(refill());
  // Every file that a running page asks for is named by its content, so any cache's copy is the right one.
  return own ?? (isPage ? undefined : await caches.match(path)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) =>
  event.waitUntil(event.data === "refill" ? refill() : worker.skipWaiting()),
);
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(worker.registration.scope)) event.respondWith(answer(event));
});
