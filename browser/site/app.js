// The app as a function from a request to a response, carried out by this tab's two workers.

import { ROOT, keepTheRest, waitForTheRest } from "./offline.js";

const LONGEST_CALL = 600_000; // ms
const COOKIE = `${STORED_AS}cookie`; // as in first.js

/** Starts when first called, and again if it has failed. */
class Python {
  #worker = null;
  #waiting = new Set();

  constructor(script) {
    this.script = new URL(script, import.meta.url);
  }

  #fail(reason) {
    this.#worker?.terminate();
    this.#worker = null;
    for (const reject of this.#waiting) reject(new Error(reason));
  }

  async call(...message) {
    this.#worker ??= new Worker(this.script, { type: "module" });
    this.#worker.onerror = (event) => this.#fail(event.message ?? "The worker did not load.");
    const { port1, port2 } = new MessageChannel();
    const timer = setTimeout(() => this.#fail("The worker took too long."), LONGEST_CALL);
    let giveUp;
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting.add((giveUp = reject));
        port1.onmessage = ({ data }) => (data.error ? this.#fail(data.error) : resolve(data.value));
        this.#worker.postMessage(message, [port2]);
      });
    } finally {
      this.#waiting.delete(giveUp);
      clearTimeout(timer);
      port1.close();
    }
  }
}

export const desk = new Python("desk-worker.js");
const studio = new Python("studio-worker.js");

// With no outcome, the app says that the job stopped.
const carryOut = (job) => studio.call("carryOut", job).catch((error) => console.error(error));

/** What follows the site's own address, or null for an address elsewhere. */
export const within = (url) => (url.startsWith(ROOT.href) ? url.slice(ROOT.href.length) : null);

/** Returns whether the libraries that draw and verify could be had. */
async function installTheRest() {
  const isInstalled = (await waitForTheRest()) && (await desk.call("installTheRest"));
  if (isInstalled) studio.call("start").catch(console.error); // It will soon be needed.
  return isInstalled;
}

/** A worker cannot wait, so it says what it lacks, and is asked again once it has that. */
async function answered(...request) {
  const outcomes = [];
  let isOutOfReach = false;
  for (;;) {
    const reply = await desk.call("respond", ...request, outcomes, isOutOfReach);
    if (reply.needsTheRest) isOutOfReach = !(await installTheRest());
    else if (reply.waitsFor) outcomes.push(await carryOut(reply.waitsFor));
    else return reply;
  }
}

/** Like `fetch`. The app's one cookie is kept here, so that it never goes to the host. */
export async function respond(request, redirected = false) {
  const sent = {
    ...Object.fromEntries(request.headers),
    "Accept-Language": navigator.languages.join(),
    Cookie: localStorage.getItem(COOKIE) ?? "",
  };
  const content = new Uint8Array(await request.arrayBuffer());
  const [address] = within(request.url).split("#");
  const { status, headers, body } = await answered(request.method, address, sent, content);
  if (request.method === "POST") keepTheRest(); // The first move has been made.
  const received = Object.fromEntries(headers);
  if (received["Set-Cookie"]) localStorage.setItem(COOKIE, received["Set-Cookie"].split(";")[0]);
  if (received.Location) {
    const kept = [...request.headers].filter(([name]) => name !== "content-type");
    return respond(new Request(new URL(`.${received.Location}`, ROOT), { headers: kept }), true);
  }
  const response = new Response(body.length ? body : null, { status, headers });
  return Object.defineProperties(response, {
    url: { value: request.url },
    redirected: { value: redirected },
  });
}
