// The form's answers, as text by input name, and what the server has to say about them.

export const form = document.getElementById("settings");

const inputs = [...form.elements].filter((input) => input.name);
const rows = [...form.querySelectorAll("[data-row]")];
const summary = document.getElementById("summary");
const input = (name) => form.elements.namedItem(name);
const ownColours = () => Number(input("colours").value);

/** Colour rows that only show the palette are not answers. */
export function answers() {
  const isOwn = ([name]) => !(name.match(/^colours\.(\d+)/)?.[1] > ownColours());
  return Object.fromEntries([...new FormData(form)].filter(isOwn));
}

export function fill(given) {
  for (const each of inputs) {
    const value = given[each.name] ?? "";
    if (each.type === "checkbox") {
      each.checked = value === "yes";
      each.disabled = false;
    } else if (value || each.type !== "color") {
      each.value = value;
      // A preset from the user's own file is not on the menu.
      if (each.options && value && each.selectedIndex < 0) each.add(new Option(value, value, false, true));
    }
  }
  describeChoices();
}

function describeChoices() {
  document.getElementById("own-colours").hidden = !ownColours();
  for (const menu of form.querySelectorAll("select")) {
    const about = menu.selectedOptions[0]?.dataset.about ?? "";
    menu.parentElement.querySelector("[data-chosen]").textContent = about;
  }
  for (const field of form.querySelectorAll(".carried")) {
    field.hidden = !input(field.dataset.field).value;
  }
}

/** Changing one colour makes every row the user's own, each with the mark and code it had. */
form.addEventListener("input", ({ target }) => {
  if (target.closest("[data-row]")) input("colours").value = rows.filter((row) => !row.hidden).length;
  describeChoices();
});

/** True if the machine needs more colours than the user had, so that rows were added. */
function showColours(colours, marks) {
  const own = ownColours();
  rows.forEach((row, place) => {
    row.hidden = place >= colours.length;
    row.classList.toggle("spare", place >= marks.length);
    for (const each of row.querySelectorAll("input")) {
      const part = each.name.split(".")[2];
      if (!row.hidden && place >= own) each.value = colours[place][part] ?? "";
      if (part === "mark") each.placeholder = summary.hidden ? (marks[place] ?? "") : "";
    }
  });
  if (!own || own >= colours.length) return false;
  input("colours").value = colours.length;
  return true;
}

const visible = (element) => !element.closest("[data-field][hidden], [data-row][hidden]");

/** The slot of `colours.2.name` is that of `colours.2`, or `colours`, or else the summary's. */
function slotFor(field) {
  const slot = document.getElementById(`wrong-${field}`);
  return slot && visible(slot) ? slot : slotFor(field.split(".").slice(0, -1).join("."));
}

export function showProblems({ problems, summary: howMany }) {
  for (const slot of document.querySelectorAll("[data-slot]")) {
    slot.hidden = true;
    slot.replaceChildren();
  }
  for (const each of inputs) each.removeAttribute("aria-invalid");
  for (const [field, messages] of Object.entries(problems)) {
    const slot = slotFor(field);
    slot.hidden = false;
    slot.insertAdjacentHTML("beforeend", `${messages.join(" ")} `);
    slot.closest("details")?.setAttribute("open", "");
    (input(field) ?? input(slot.dataset.slot))?.setAttribute("aria-invalid", "true");
  }
  summary.hidden = !howMany;
  document.getElementById("how-many").innerHTML = howMany;
}

/** False if nothing is wrong. */
export function goToProblem() {
  const place = form.querySelector("[data-slot]:not([hidden])")?.parentElement;
  place?.closest("details").setAttribute("open", "");
  place?.scrollIntoView({ block: "center" });
  place?.querySelector("[aria-invalid]")?.focus({ preventScroll: true });
  return !summary.hidden;
}

/** A sheet that other answers call for is ticked and locked. That tick is no answer of the user's. */
function showIncluded(included) {
  for (const box of form.querySelectorAll(".ticks input")) {
    const isIncluded = included.includes(box.name);
    if (isIncluded === box.disabled) continue;
    if (isIncluded) box.dataset.wasTicked = box.checked;
    box.checked = isIncluded || box.dataset.wasTicked === "true";
    box.disabled = isIncluded;
  }
}

/** True if that changed the answers. */
export function showFeedback(feedback) {
  for (const field of form.querySelectorAll("[data-field]:not(.carried)")) {
    field.hidden = feedback.hidden.includes(field.dataset.field);
  }
  for (const [name, shown] of Object.entries(feedback.standard)) {
    if (input(name).options) input(name).options[0].text = shown;
    else input(name).placeholder = shown;
  }
  showIncluded(feedback.included);
  summary.hidden = !feedback.summary;
  const changed = showColours(feedback.colours, feedback.marks);
  showProblems(feedback);
  return changed;
}
