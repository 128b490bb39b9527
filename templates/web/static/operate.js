// Sends taps and keys to the server, which knows the game. Nothing here does.

import { address, live, load, watch } from "./live.js";

const DOUBLE_TAP = { ms: 400, pixels: 30 };
const PAUSE_IN_TYPING = 800; // ms
const PATIENCE = 1200; // ms before the page owns up that a tap has had no answer

const slow = document.getElementById("slow");
const announcer = document.getElementById("announcer");
let waiting = 0;
let queue = Promise.resolve();
let last = { time: -Infinity };

function send(to, options) {
  waiting++;
  const owningUp = setTimeout(() => (slow.hidden = false), PATIENCE);
  queue = queue
    .then(() => load(to, options))
    .finally(() => {
      clearTimeout(owningUp);
      if (!--waiting) slow.hidden = true;
    });
}

// The step is added by hand, since older Safari never says which button sent a form.
function takeStep(button) {
  const body = new FormData(button.form);
  body.append(button.name, button.value);
  send("operate", { method: "POST", body });
}

// The server answers so fast that the second half of a double tap would land on the next screen.
function isEcho(event) {
  const before = last;
  last = { time: event.timeStamp, key: event.key, x: event.clientX, y: event.clientY };
  const alike = last.key
    ? last.key === before.key
    : Math.hypot(last.x - before.x, last.y - before.y) < DOUBLE_TAP.pixels;
  if (!alike || last.time - before.time > DOUBLE_TAP.ms) return false;
  last = before;
  return true;
}

live.addEventListener("click", (event) => {
  // After the tap has placed the caret, so that what is typed next replaces the number.
  if (event.target.matches("input")) selectAll(event.target);
  const button = event.target.closest("button");
  if (!button) return;
  event.preventDefault();
  const byPointer = event.detail > 0;
  if (byPointer && isEcho(event)) return;
  if ("show" in button.dataset) send(address(button.dataset.show));
  else if (!waiting) takeStep(button);
});

function selectAll(field) {
  field?.focus();
  field?.setSelectionRange(0, field.value.length);
}
const selectFirstCount = () => selectAll(live.querySelector("[data-was]"));

// Another box's number shows that box, once the typing has paused.
let choosingBox;
function showChosenBox() {
  clearTimeout(choosingBox);
  const number = document.getElementById("box-to-count");
  if (!number?.value || number.value === number.defaultValue) return;
  number.defaultValue = number.value;
  send(address(`panel=count&box=${encodeURIComponent(number.value)}`));
}
live.addEventListener("change", showChosenBox);
live.addEventListener("input", ({ target }) => {
  if ("was" in target.dataset) {
    target.parentElement.classList.toggle("changed", target.value !== target.dataset.was);
  } else {
    clearTimeout(choosingBox);
    choosingBox = setTimeout(showChosenBox, PAUSE_IN_TYPING);
  }
});

document.addEventListener("keydown", async (event) => {
  const key = event.key.toLowerCase();
  const typing = event.target.matches("input, select") && !["enter", "escape"].includes(key);
  if (event.ctrlKey || event.metaKey || event.altKey || typing) return;
  const pressesFocused = [" ", "enter"].includes(key) && event.target.matches("button, a, select");
  if (!pressesFocused && !/^(\w|enter|escape)$/.test(key)) return;
  const ignored = event.repeat || isEcho(event);
  if (ignored || !pressesFocused) event.preventDefault();
  if (ignored || pressesFocused) return;
  if (key === "enter" && event.target.id === "box-to-count") {
    showChosenBox();
    await queue;
    selectFirstCount();
    return;
  }
  while (waiting) await queue; // a quick typist's key is for the screen that is on its way
  live.querySelector(`[data-key~="${key}"]:enabled`)?.click();
});

let wasCounting = false;
let inCounts = false;
live.addEventListener("focusin", (event) => (inCounts = "was" in event.target.dataset));
live.addEventListener("shown", () => {
  const said = [...live.querySelectorAll("[data-announce]")].map((part) => part.innerText);
  announcer.textContent = said.join(". ");
  const number = document.getElementById("box-to-count");
  if (wasCounting && inCounts && live.querySelector("[data-was]")) {
    selectFirstCount(); // or the count that is typed next would join the box's number
  } else {
    number?.focus();
    number?.setSelectionRange(wasCounting ? number.value.length : 0, number.value.length);
  }
  if (!number) window.scrollTo(0, 0);
  wasCounting = Boolean(number);
});

live.addEventListener("submit", () => document.getElementById("offer")?.remove());

watch(() => waiting > 0);
