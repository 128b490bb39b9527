// The site's files in the browser's cache. The page and the service worker both load this,
// after files.js, which lists each file's size and digest, and the stage at which it is fetched.

const cacheOf = (root) => caches.open(`menace-kit ${root.pathname}`);

// Two versions can share the cache, and an update fetches only what has changed.
const keyOf = (root, name) => new URL(`${name}?${encodeURIComponent(FILES[name].digest)}`, root).href;

const filesOf = (...stages) => Object.keys(FILES).filter((name) => stages.includes(FILES[name].stage));

/**
 * Fetches those of these files that the cache lacks, and returns how many that was.
 * `report` is told what share of them has come.
 */
async function keepFiles(root, names, report = () => {}) {
  const cache = await cacheOf(root);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const missing = names.filter((name) => !kept.has(keyOf(root, name)));
  const total = missing.reduce((sum, name) => sum + FILES[name].size, 0);
  let fetched = 0;
  const keep = async (name) => {
    const response = await fetch(keyOf(root, name), { cache: "no-store" });
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    const chunks = [];
    const reader = response.body.getReader();
    for (let read; !(read = await reader.read()).done; ) {
      chunks.push(read.value);
      report((fetched += read.value.length) / total);
    }
    const content = await new Blob(chunks).arrayBuffer();
    // A host that is half way through an update must not leave a mixture in the cache.
    // Some hosts add to HTML, so that is taken as it comes.
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
    const isRight = name.endsWith(".html") || btoa(String.fromCharCode(...digest)) === FILES[name].digest;
    if (!isRight) throw new Error(`${name} is of another version.`);
    const headers = { "Content-Type": FILES[name].type };
    await cache.put(keyOf(root, name), new Response(content, { headers }));
  };
  await Promise.all(missing.map(keep));
  return missing.length;
}
