// Sends a file without leaving the page, so that one that is refused need not be chosen again.

import { ask, go } from "./server.js";

/** Only a new set needs a name. Its choice stands just before that field. */
function askForName(form) {
  const field = form.querySelector(".for-new-set");
  if (field) field.hidden = !field.previousElementSibling.querySelector("input").checked;
}

async function upload(form, fieldToLeaveOut = "") {
  const [button, answer] = [form.querySelector("button"), form.querySelector(".answer")];
  const body = new FormData(form);
  body.delete(fieldToLeaveOut);
  button.disabled = true;
  const response = await ask(form.getAttribute("action"), { method: "POST", body });
  if (response) answer.innerHTML = await response.text();
  askForName(form);
  const next = answer.querySelector("[data-go]");
  if (next) go(next.getAttribute("href"));
  else button.disabled = false;
}

for (const form of document.querySelectorAll("form[enctype]")) {
  form.addEventListener("change", ({ target }) => {
    askForName(form);
    if (target.type === "file") form.querySelector(".answer").replaceChildren();
    // These change what the log would do, so the choices are drawn again.
    else if (["tab", "group", "first_game", "mended"].includes(target.name)) upload(form, "choice");
  });
  form.querySelector("button").addEventListener("click", (event) => {
    event.preventDefault();
    if (form.reportValidity()) upload(form);
  });
}

document.addEventListener("keydown", (event) => {
  const isFree = !event.repeat && !event.target.closest("a, button, input, select, summary");
  if (event.key === "Enter" && isFree) document.querySelector(".primary")?.click();
});
