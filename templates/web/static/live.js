// A page whose middle the server draws again whenever the journal changes.

import { ask, go } from "./server.js";

const WATCH_EVERY = 700; // ms

export const live = document.getElementById("live");
const trouble = document.getElementById("trouble");
const notSaved = document.getElementById("not-saved");
let latest = 0;

/** Show the server's answer, unless something newer has been asked for meanwhile. */
export async function load(from, options) {
  const mine = ++latest;
  const response = await ask(from, options);
  // Only another step clears this warning, since the page's own polling saves nothing.
  if (options?.method === "POST") notSaved.hidden = response !== null;
  const html = await response?.text().catch(() => null);
  if (html == null || mine !== latest) return;
  const answer = Object.assign(document.createElement("template"), { innerHTML: html }).content;
  const elsewhere = answer.querySelector("[data-go]");
  if (elsewhere) return go(elsewhere.getAttribute("href"));
  trouble.replaceChildren();
  if (answer.querySelector("[data-showing]")) {
    live.replaceChildren(answer);
    live.dispatchEvent(new Event("shown"));
  } else {
    trouble.append(answer);
  }
}

/** This page's address, which names the event that it shows, with `query` added. */
export const address = (query) => `${live.firstElementChild.dataset.address}&${query}`;

export async function watch(isBusy = () => false) {
  for (;;) {
    await new Promise((resume) => setTimeout(resume, WATCH_EVERY));
    if (!isBusy()) await load(address(`showing=${live.firstElementChild.dataset.showing}`));
  }
}
