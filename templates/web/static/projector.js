import { live, watch } from "./live.js";
import { fit, unfit } from "./wall.js";

const PHONE = matchMedia("(max-width: 36rem)"); // where the page scrolls, as in projector.css

// The whole page, so that its warning still shows if the server stops. An iPhone has no such mode.
const page = document.documentElement;
const fillScreen = page.requestFullscreen || page.webkitRequestFullscreen;
const button = document.getElementById("full-screen");
button.hidden = !fillScreen;
button.addEventListener("click", () => fillScreen.call(page));
for (const change of ["fullscreenchange", "webkitfullscreenchange"]) {
  document.addEventListener(change, () => {
    const isFull = document.fullscreenElement || document.webkitFullscreenElement;
    page.classList.toggle("full-screen", Boolean(isFull));
    arrange();
  });
}

function arrange() {
  const views = document.getElementById("views");
  if (PHONE.matches) live.before(views);
  else if (!views.closest(".bar")) document.querySelector(".bar nav").after(views);
  const wall = live.querySelector(".wall");
  if (wall && PHONE.matches) unfit(wall);
  else if (wall) fit(wall, wall.clientHeight);
}

addEventListener("resize", arrange);
live.addEventListener("shown", arrange);
arrange();
watch();
