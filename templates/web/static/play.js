// The Play page sends each tap to Python with the machines' memories, and shows the answer.
// It knows nothing of games or beads. The memories are kept for this tab alone.

import { saveAs } from "./files.js";
import { ask, showAddress } from "./server.js";
import { fit, moveByKey, unfit } from "./wall.js";

const WALL_BESIDE = matchMedia("(min-width: 60rem)"); // as in play.css
const STILL = matchMedia("(prefers-reduced-motion: reduce)");
const WALL_MARGIN = 34; // px
const MOST_OF_IT = 0.8;

const part = (id) => document.getElementById(id);
const parsed = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content;
const memoriesIn = (root) => [...root.querySelectorAll("[data-memory]")];
const query = () => part("memories").dataset.query;

// A browser may refuse storage, or run out of it. The machine then lasts until the page is left.
const unstored = new Map();

function stored(key) {
  try {
    return unstored.get(key) ?? sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

function store(key, value) {
  try {
    sessionStorage.setItem(key, value);
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

// One request at a time, since each needs the memories that the last one gave.
let queue = Promise.resolve();
let waiting = 0;

function inTurn(work) {
  waiting++;
  document.querySelector("main").ariaBusy = "true";
  queue = queue.then(work).catch(reportError).finally(() => {
    document.querySelector("main").ariaBusy = String(--waiting > 0);
  });
}

/** The answer as elements, or null once the trouble has been shown. */
async function fetched(address, options) {
  const response = await ask(address, options);
  const html = await response?.text().catch(() => null);
  if (html == null) return null;
  part("trouble").replaceChildren(response.ok ? "" : parsed(html));
  return response.ok ? parsed(html) : null;
}

/** What is stored comes first, so that a page that is out of date can never undo any learning. */
function posting(values, memories = part("memories")) {
  const body = new URLSearchParams(new FormData(memories));
  for (const { name, value } of memoriesIn(memories)) body.set(name, stored(name) ?? value);
  for (const [name, value] of Object.entries(values)) body.set(name, value);
  return { method: "POST", body };
}

function bringIntoView(card, behavior = "auto") {
  const { top, height } = card.getBoundingClientRect();
  if (top < 0 || top + height * MOST_OF_IT > innerHeight) card.scrollIntoView({ behavior });
}

function fitWall() {
  const wall = document.querySelector(".wall");
  if (!WALL_BESIDE.matches) return unfit(wall);
  const card = wall.parentElement;
  const above = document.querySelector(".playing").offsetTop + wall.offsetTop - card.clientTop;
  fit(wall, innerHeight - above - WALL_MARGIN);
}

let hasBegun = false; // until then, the rules are open only for a new machine

/** Replaces the whole page's middle, but leaves its panels and its choices as they were. */
function showWhole(view) {
  for (const panel of view.querySelectorAll("details[id]")) {
    if (hasBegun) panel.open = part(panel.id).open;
  }
  for (const id of ["pace", "paper"]) view.querySelector(`#${id}`).value = part(id).value;
  part("play").replaceWith(view);
  fitWall();
}

function show(answer) {
  const focused = document.activeElement;
  const wasPlaying = part("table").contains(focused);
  const trainingWas = part("train").getBoundingClientRect().top;
  for (const element of [...answer.children]) {
    if (element.id === "play") showWhole(element);
    else if (!part(element.id).isEqualNode(element)) part(element.id).replaceWith(element);
  }
  // Somebody who has scrolled down to the training should not be jolted by the game above it.
  if (trainingWas < innerHeight / 2) scrollBy(0, part("train").getBoundingClientRect().top - trainingWas);
  if (!focused.isConnected) {
    const same = focused.id && document.querySelector(`#${focused.id}:not(:disabled)`);
    const next = wasPlaying ? (part("again") ?? same) || part("headline") : same;
    if (next) next.focus({ preventScroll: true });
  }
  for (const { name, value } of memoriesIn(document)) store(name, value);
  store("play shown", part("memories").elements.shown.value);
}

function announce() {
  const said = [...document.querySelectorAll("[data-announce]")];
  said.sort((one, other) => one.dataset.announce - other.dataset.announce);
  part("announcer").textContent = said.map((element) => element.textContent).join(" ");
}

/** Shows the new machines in `view`, or in their place any that this tab has met before. */
async function resume(view) {
  const memories = view.querySelector("#memories");
  if (!memoriesIn(memories).some(({ name }) => stored(name))) return view;
  const asked = posting({ step: "resume", shown: stored("play shown") }, memories);
  return fetched(`play?${memories.dataset.query}`, asked);
}

async function arrange(wanted) {
  const fresh = await fetched(`play?${wanted}`);
  const view = fresh && (await resume(fresh));
  if (!view) return;
  show(view);
  showAddress(`play?${query()}`);
  document.querySelector(".language [name=query]").value = query();
}

let nextStage; // the timer of a training that is under way

function setTraining(isTraining) {
  clearTimeout(nextStage);
  const hadFocus = document.activeElement === part("stop");
  part("play").classList.toggle("training", isTraining);
  for (const button of document.querySelectorAll(".lengths button")) button.disabled = isTraining;
  if (hadFocus && !isTraining) (part("rematch") ?? part("train")).focus();
}

async function take(step) {
  const answer = await fetched(`play?${query()}`, posting({ step, pace: part("pace").value }));
  if (answer) show(answer);
  const { next, pause } = part("course").dataset;
  setTraining(Boolean(next));
  if (!answer) return;
  if (next) nextStage = setTimeout(() => inTurn(() => part("course").dataset.next && take(next)), pause);
  if (!next || part("pace").value === "slow") announce();
}

async function train(step) {
  await take(step);
  const watched = part("pace").value === "slow" ? part("game") : part("progress");
  bringIntoView(watched);
  (part("course").dataset.next ? part("stop") : part("rematch"))?.focus({ preventScroll: true });
}

async function showLarge(what, values = {}) {
  const answer = await fetched(`play/${what}?${query()}`, posting(values));
  if (!answer) return;
  part("inside").replaceWith(answer);
  if (!part("large").open) part("large").showModal();
}

async function print() {
  if (!part("printing").hidden) return;
  part("printing").hidden = false;
  part("printed").replaceChildren();
  const response = await ask(`play/print?${query()}`, posting({ paper: part("paper").value }));
  if (response?.ok) await saveAs(response);
  const note = response?.ok ? decodeURIComponent(response.headers.get("X-Note")) : await response?.text();
  part("printing").hidden = true;
  part("printed").replaceChildren(parsed(note ?? ""));
}

function jumpTo(id) {
  part(id).focus({ preventScroll: true });
  bringIntoView(part(id).closest(".card"), STILL.matches ? "auto" : "smooth");
}

function explainWrongTap() {
  const hint = part("wrong-tap");
  if (!hint) return;
  hint.hidden = false;
  part("announcer").textContent = hint.textContent;
}

document.addEventListener("click", ({ target, detail: taps }) => {
  if (target === part("large")) return target.close();
  const button = target.closest("button");
  const { step, box, jump, query: wanted, confirm: question } = button?.dataset ?? {};
  if (question && !confirm(question)) return;
  // A double tap is one move, and a tap that waited for an answer was meant for a board that has gone.
  if (step?.startsWith("move") && taps > 1) return;
  if (step?.startsWith("train")) inTurn(() => part("course").dataset.next || train(step));
  else if (step === "forget") inTurn(() => take(step).then(() => jumpTo("headline")));
  else if (step) inTurn(() => button.isConnected && take(step));
  else if (box) inTurn(() => showLarge("box", { box }));
  else if (wanted) inTurn(() => arrange(wanted));
  else if (jump) jumpTo(jump);
  else if (button?.matches(".squares [aria-disabled]") && taps < 2) explainWrongTap();
  else if (button?.id === "stop") inTurn(() => take("stop"));
  else if (button?.id === "chances") inTurn(() => showLarge("chances"));
  else if (button?.id === "print") print();
});

document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-setting]")) return;
  const { name, value } = target;
  inTurn(() => {
    const wanted = new URLSearchParams(query());
    for (const decided of target.dataset.setting.split(" ")) wanted.delete(decided);
    wanted.set(name, value);
    return arrange(wanted);
  });
});

document.addEventListener("keydown", (event) => {
  moveByKey(event);
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape" && part("course").dataset.next) part("stop").click();
  if (/^\d$/.test(event.key) && event.target.closest("#game")) {
    part("table").querySelector(`[data-key="${event.key}"]`)?.click();
  }
});

addEventListener("pageshow", ({ persisted }) => persisted && inTurn(() => arrange(query())));
addEventListener("resize", fitWall);
fitWall();
inTurn(async () => {
  const view = await resume(document);
  if (view && view !== document) show(view);
  hasBegun = true;
});
