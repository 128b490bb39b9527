// Keeps the preview in step with the form, and carries files to and from the server.

import { Drafts } from "./design-drafts.js";
import { answers, fill, form, goToProblem, showFeedback, showProblems } from "./design-form.js";
import { saveAs } from "./files.js";
import { ask, go } from "./server.js";

const PAUSE_IN_TYPING = 350; // ms
const TRY_AGAIN = 2000; // ms

const part = (id) => document.getElementById(id);
const [preview, news, downloads] = ["preview", "news", "download"].map(part);
const onClick = (selector, act) =>
  document.querySelectorAll(selector).forEach((each) => each.addEventListener("click", () => act(each)));
const note = (place, name) => place.replaceChildren(part(`note-${name}`).content.cloneNode(true));
const post = (address, body = new URLSearchParams(answers())) => ask(address, { method: "POST", body });

/** A note that is taller than the window is shown from its top. */
function bringIntoView(place) {
  place.scrollIntoView({ block: "nearest" });
  if (place.getBoundingClientRect().top < 0 || place.offsetHeight > innerHeight / 2) place.scrollIntoView();
}

/** What the server sent. If it refused or was not there, that is shown in `place` instead. */
async function received(request, place, read = (response) => response.json()) {
  const response = await request;
  try {
    if (response.ok) return await read(response);
    place.innerHTML = await response.text();
  } catch {
    note(place, "no_answer");
  }
  return null;
}

// ---- The design

const standard = JSON.parse(form.dataset.standard);
const drafts = new Drafts(JSON.parse(part("operated")?.dataset.answers ?? "{}"), showDraft);
let edition = 0; // counts changes, so that nothing is said of a design that is no longer shown

function changed(pause = 0) {
  edition++;
  part("undo").disabled = !drafts.has(-1);
  part("redo").disabled = !drafts.has(1);
  document.querySelectorAll(".of-design").forEach((said) => said.remove());
  refreshAfter(pause);
}

function edited(pause) {
  drafts.edit(answers());
  changed(pause);
}

function showDraft() {
  fill({ ...standard, ...drafts.current });
  changed();
}

function replace(given, noteName) {
  drafts.add(given);
  showDraft();
  if (noteName) note(news, noteName);
}

function step(by) {
  drafts.step(by);
  showDraft();
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => edited(PAUSE_IN_TYPING));
onClick("#undo", () => step(-1));
onClick("#redo", () => step(1));
onClick("#reset", () => replace(standard, "reset"));
onClick("#operated", (button) => replace(JSON.parse(button.dataset.answers), "operated"));
onClick("[data-remove]", (button) => replace({ ...answers(), [button.dataset.remove]: "" }, "removed"));
onClick("#show-wrong", goToProblem);
onClick("[data-case]", (button) => {
  const kept = JSON.parse(form.dataset.personal).map((name) => [name, answers()[name]]);
  replace({ ...JSON.parse(button.dataset.answers), ...Object.fromEntries(kept) }, button.dataset.case);
  const first = part(button.dataset.case === "own" ? "section-your_machine" : "section-kit");
  first.open = true;
  form.prepend(first);
});

// ---- The preview

let wanted = ""; // the sheet and page
let timer;

function refreshAfter(pause) {
  preview.setAttribute("aria-busy", "true");
  clearTimeout(timer);
  timer = setTimeout(check, pause);
}

function showOutdated(isOutdated) {
  preview.setAttribute("aria-busy", "false");
  preview.classList.toggle("outdated", isOutdated);
  part("outdated").hidden = !isOutdated || !preview.querySelector(".card");
}

/** The server's answer about this very design. If there is none, it is asked again shortly. */
async function about(address) {
  const asked = edition;
  const response = await post(address);
  const answer = response?.ok && (await response.json().catch(() => null));
  if (asked !== edition) return null;
  if (response && !response.ok) part("trouble").innerHTML = await response.text();
  else part("trouble").replaceChildren();
  if (!answer) {
    refreshAfter(TRY_AGAIN);
    showOutdated(true);
  }
  return answer;
}

async function check() {
  const feedback = await about("design/check");
  if (!feedback) return;
  if (showFeedback(feedback)) return edited();
  for (const button of document.querySelectorAll("[data-sheet-file]")) {
    button.hidden = !feedback.sheets.includes(button.dataset.sheetFile);
  }
  draw();
}

// One drawing at a time: a browser has few connections, and an Operate tab needs one.
let drawing = false;
let isWanted = false;
async function draw() {
  isWanted = true;
  if (drawing) return;
  drawing = true;
  while (isWanted) {
    isWanted = false;
    const drawn = await about(`design/preview?${wanted}`);
    if (drawn && !isWanted) show(drawn);
  }
  drawing = false;
}

function show(drawn) {
  showProblems(drawn);
  if (drawn.html) {
    const focused = preview.contains(document.activeElement) && document.activeElement.id;
    const scrolled = preview.querySelector(".sheets")?.scrollTop;
    preview.innerHTML = drawn.html;
    preview.querySelector(".sheets").scrollTo(0, scrolled);
    if (focused) part(focused)?.focus({ preventScroll: true });
  }
  preview.querySelector(".working")?.remove();
  showOutdated(!drawn.html);
}

preview.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-sheet]");
  if (!button) return;
  wanted = new URLSearchParams({ sheet: button.dataset.sheet, page: button.dataset.page });
  refreshAfter(0);
});

// ---- Downloads

async function download(address, place) {
  if (goToProblem()) return;
  const asked = edition;
  const buttons = document.querySelectorAll("[data-download], #reprint button");
  buttons.forEach((button) => (button.disabled = true));
  note(place, "building");
  bringIntoView(place);
  await received(post(address), place, async (response) => {
    if (asked !== edition) return note(place, "changed");
    await saveAs(response);
    place.innerHTML = decodeURIComponent(response.headers.get("X-Note"));
  });
  buttons.forEach((button) => (button.disabled = false));
  bringIntoView(place);
}

document.addEventListener("click", ({ target }) => {
  const name = target.closest("[data-download]")?.dataset.download;
  if (name) download(`design/download/${name}`, downloads);
});
part("reprint").addEventListener("submit", (event) => {
  event.preventDefault();
  download(`design/labels?${new URLSearchParams(new FormData(event.target))}`, part("reprinted"));
});
onClick("#operate", () => goToProblem() || received(post("design/operate"), downloads, () => go("operate")));

// ---- Files that the user already has

let lastFiles = [];
let uploads = 0;

async function upload(files, isPart = false) {
  if (!files.length) return;
  lastFiles = files;
  const [mine, asked] = [++uploads, edition];
  const fits = files.reduce((sum, file) => sum + file.size, 0) <= Number(part("file").dataset.largest);
  note(news, fits ? "reading" : "too_large");
  bringIntoView(news);
  if (!fits) return;
  const body = new FormData();
  Object.entries(answers()).forEach(([name, value]) => body.append(name, value));
  files.forEach((file) => body.append("files", file));
  if (isPart) body.append("partial", "yes");
  const opened = await received(post("design/files", body), news);
  if (!opened || mine !== uploads) return;
  if (opened.of_design && asked !== edition) return upload(files, isPart);
  if (opened.answers) replace(opened.answers);
  news.innerHTML = opened.html;
  bringIntoView(news);
}

part("file").addEventListener("change", ({ target }) => {
  upload([...target.files]);
  target.value = ""; // so that the same file can be chosen again
});
document.addEventListener("click", ({ target }) => target.matches("[data-choose]") && part("file").click());
news.addEventListener("change", ({ target }) => upload(lastFiles, target.checked));

// A file may land anywhere on the page, since a near miss would make the browser open it instead.
for (const name of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(name, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dragging", name === "dragover");
    if (name === "drop") upload([...event.dataTransfer.files]);
  });
}

showDraft();
