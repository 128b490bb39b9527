// Serves one version of the site from the cache. A newer one waits until every tab has closed,
// so an update never interrupts a game.

importScripts("site/files.js", "site/keep.js");

const root = new URL("./", location);
const nameOf = (address) => new URL(address).pathname.slice(root.pathname.length) || "index.html";

/** A first visit keeps only what a game needs. An update also replaces whatever else was kept. */
async function keepThisVersion() {
  const kept = (await (await cacheOf(root)).keys()).map((request) => nameOf(request.url));
  const stages = kept.map((name) => FILES[name]?.stage);
  // Up to 0.2.0, the site kept everything under other names.
  const later = kept.includes("libraries.pack") ? ["later"] : [];
  await keepFiles(root, filesOf("first", ...stages, ...later));
}

addEventListener("install", (event) => event.waitUntil(keepThisVersion()));

async function dropOtherVersions() {
  const cache = await cacheOf(root);
  const wanted = new Set(Object.keys(FILES).map((name) => keyOf(root, name)));
  const others = (await cache.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(others.map((request) => cache.delete(request)));
}

addEventListener("activate", (event) => event.waitUntil(dropOtherVersions().then(() => clients.claim())));

async function kept(name, request) {
  return (await (await cacheOf(root)).match(keyOf(root, name))) ?? fetch(request);
}

addEventListener("fetch", (event) => {
  const name = nameOf(event.request.url);
  if (name === "site/files.js") {
    // This list cannot hold its own digest, and the page needs the list of this very version.
    const headers = { "Content-Type": "text/javascript" };
    event.respondWith(new Response(`const FILES = ${JSON.stringify(FILES)};`, { headers }));
  } else if (Object.hasOwn(FILES, name)) {
    event.respondWith(kept(name, event.request));
  }
});
