// The tab: it starts the app, and shows its pages in a frame so that Python outlives each one.
// STORED_AS and showLanguage are from first.js.

import { desk, respond, within } from "./app.js";
import { ROOT, keepWhatAGameNeeds, keepTheRestSoon } from "./offline.js";
import "./sharing.js";
import { saveAs } from "../static/files.js";

const WARNED = `${STORED_AS}warned`;

let latest = 0; // counts visits

const part = (id) => document.getElementById(id);
const setState = (state) => (document.body.dataset.state = state);

async function start() {
  await keepWhatAGameNeeds((share) => (part("progress").value = share));
  part("progress").removeAttribute("value");
  setState("starting");
  await desk.call("start");
  setState("ready");
  keepTheRestSoon();
}

/** `report` is told whether the browser has promised not to clear the journal when it wants room. */
async function askForLastingStorage(report) {
  report((await navigator.storage?.persisted?.()) ?? false); // Firefox's question may go unanswered
  report((await navigator.storage?.persist?.()) ?? false);
}

function warnUnless(lasting) {
  document.body.classList.toggle("warns", !lasting && localStorage.getItem(WARNED) === null);
}

function showFirstScreen() {
  latest++; // A page that is still on its way is no longer wanted.
  document.body.ariaBusy = "false";
  document.body.classList.remove("warns");
  part("page")?.remove();
  document.title = document.querySelector("h1").textContent;
}

function showPage(address, html) {
  const frame = Object.assign(document.createElement("iframe"), { id: "page", src: "page.html" });
  frame.allow = "fullscreen";
  frame.page = { address, html, respond, visit, within, askForLastingStorage }; // for frame.js
  frame.onload = () => {
    document.title = frame.title = frame.contentDocument.title;
    showLanguage(frame.contentDocument.documentElement.lang);
    frame.contentWindow.focus();
  };
  part("page")?.remove();
  document.body.prepend(frame);
  if (address.startsWith("operate")) askForLastingStorage(warnUnless);
  else document.body.classList.remove("warns");
}

/** What a browser does with a link or a form: show the answer, or save it. */
async function visit(request, record = "pushState") {
  const mine = ++latest;
  if (within(request.url) === "") {
    history[record](null, "", ROOT);
    return showFirstScreen();
  }
  document.body.ariaBusy = "true";
  try {
    await started;
    const response = await respond(request);
    if (response.headers.has("Content-Disposition")) return await saveAs(response);
    const html = await response.text();
    if (mine !== latest) return;
    const address = within(response.url);
    const canBeRepeated = request.method === "GET" || response.redirected;
    if (canBeRepeated && location.hash !== `#${address}`) history[record](null, "", `#${address}`);
    showPage(address, html);
  } catch (error) {
    fail(error);
  } finally {
    if (mine === latest) document.body.ariaBusy = "false";
  }
}

function fail(error) {
  console.error(error);
  showFirstScreen();
  setState(/CompileError|SyntaxError/.test(error) ? "too-old" : "failed");
}

function followAddress() {
  if (location.hash.startsWith("#for-")) {
    showFirstScreen();
    return part(location.hash.slice(1))?.scrollIntoView();
  }
  const wanted = new URL(`./${location.hash.slice(1)}`, ROOT);
  visit(new Request(within(wanted.href) === null ? ROOT : wanted), "replaceState");
}

document.addEventListener("click", ({ target }) => {
  if (target.id !== "understood") return;
  localStorage.setItem(WARNED, "yes");
  document.body.classList.remove("warns");
});

const started = start();
started.catch(fail);
addEventListener("hashchange", followAddress);
followAddress();
