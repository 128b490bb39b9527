// Keeps the site in the browser: first what a game needs, and afterwards the rest.
// keepFiles and filesOf are from keep.js. The body's `data-offline` says how far this has got,
// and first.css shows the words for that.

export const ROOT = new URL("..", import.meta.url);

const HEAD_START = 10_000; // ms for which a first move has the connection to itself
const TRY_AGAIN = 30_000; // ms
const TIME_TO_READ = 5000; // ms

const { body } = document;
let canKeep = false;
let keeping = null;

async function startServingFromCache() {
  const workers = navigator.serviceWorker;
  const registering = workers.register("service-worker.js", { updateViaCache: "none" });
  if (workers.controller) return registering.catch(() => {}); // Offline, it cannot look for updates.
  const claimed = new Promise((resolve) => (workers.oncontrollerchange = resolve));
  const { installing, active } = await registering;
  if (active || !installing) return;
  const failed = new Promise((_, reject) => {
    installing.onstatechange = () => installing.state === "redundant" && reject();
  });
  await Promise.race([claimed, failed]);
}

/** `report` is told what share has come. If nothing can be kept, the app runs from the host. */
export async function keepWhatAGameNeeds(report) {
  try {
    await keepFiles(ROOT, filesOf("first"), report);
    await startServingFromCache();
    canKeep = true;
    body.dataset.offline = "partly";
  } catch {
    body.dataset.offline = "never";
  }
}

/** Lists the later packs, and the kits that the first screen offers in the reader's language. */
function theRest() {
  const offered = [...document.querySelectorAll(".kits a[hreflang]")].map((link) => link.hreflang);
  return filesOf("later", ...offered);
}

async function fetchTheRest() {
  try {
    await keepLaterPacks();
    const wasNeeded = (await keepFiles(ROOT, theRest())) > 0;
    body.dataset.offline = "wholly";
    body.classList.toggle("just-kept", wasNeeded);
    setTimeout(() => body.classList.remove("just-kept"), TIME_TO_READ);
  } catch {
    body.dataset.offline = "partly";
    setTimeout(() => {
      keeping = null;
      keepTheRest();
    }, TRY_AGAIN);
  }
}

let fetchingPacks = null;

function keepLaterPacks() {
  const report = (share) => (document.getElementById("progress-of-rest").value = share);
  fetchingPacks ??= keepFiles(ROOT, filesOf("later"), report).finally(() => (fetchingPacks = null));
  return fetchingPacks;
}

export function keepTheRest() {
  if (canKeep) keeping ??= fetchTheRest();
}

/** On a later visit there is nothing to hold back, so the screen can say at once that all is kept. */
export async function keepTheRestSoon() {
  const isKept = canKeep && (await caches.match(keyOf(ROOT, filesOf("later")[0])));
  setTimeout(keepTheRest, isKept ? 0 : HEAD_START);
}

/** Shows progress while a page waits for the later packs, and returns whether they may be used. */
export async function waitForTheRest() {
  if (!canKeep || body.dataset.offline === "wholly") return true;
  body.classList.add("waits-for-the-rest");
  keepTheRest();
  const hasCome = await keepLaterPacks().then(() => true, () => false);
  body.classList.remove("waits-for-the-rest");
  return hasCome;
}

// first.js calls this. Another language has other kits to keep.
window.onLanguage = async () => {
  if (!keeping) return;
  await keeping;
  keeping = fetchTheRest();
};
