// Laying out the wall of boxes, and moving about it with the keyboard.

const MOST_COLUMNS = 60;
const FEWEST_COLUMNS = 4;

/** Makes the boxes as large as they can be, with all of them inside `height` pixels. */
export function fit(wall, height) {
  const count = wall.children.length;
  const gap = parseFloat(getComputedStyle(wall).rowGap);
  const width = wall.clientWidth;
  const number = wall.querySelector(".number").offsetHeight;
  const needs = (columns) => {
    const box = (width + gap) / columns - gap;
    return Math.ceil(count / columns) * (box * 1.41 + number + gap) - gap; // as in wall.css
  };
  let columns = FEWEST_COLUMNS;
  while (columns < MOST_COLUMNS && needs(columns) > height) columns++;
  wall.style.setProperty("--columns", columns);
  wall.style.setProperty("--narrowest", "0px");
}

export function unfit(wall) {
  wall.style.removeProperty("--columns");
  wall.style.removeProperty("--narrowest");
}

/** The wall is one stop for the Tab key, and the arrow keys move from box to box. */
export function moveByKey(event) {
  const wall = event.target.closest(".wall");
  if (!wall) return;
  const boxes = [...wall.children];
  const columns = getComputedStyle(wall).gridTemplateColumns.split(" ").length;
  const at = boxes.indexOf(event.target);
  const moves = {
    ArrowLeft: at - 1,
    ArrowRight: at + 1,
    ArrowUp: at - columns,
    ArrowDown: at + columns,
    Home: 0,
    End: boxes.length - 1,
  };
  const next = boxes[moves[event.key]];
  if (!next) return;
  event.preventDefault();
  for (const box of boxes) box.tabIndex = box === next ? 0 : -1;
  next.focus();
}
