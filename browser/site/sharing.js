// An app on an iOS home screen cannot download, and a PDF that it opens has no way back and no
// print button. So there every file goes to the share sheet, which can print it or save it.

import { saveAs } from "../static/files.js";

let offered = null;

/** The share sheet opens only straight after a tap, so a file that took a while needs a button. */
function offerToShare(file) {
  offered = file;
  document.getElementById("file-to-share").textContent = file.name;
  document.getElementById("sharing").showModal();
}

async function fetchKit(link) {
  const response = await fetch(link.href);
  if (response.ok) await saveAs(response, link.pathname.split("/").pop());
}

if (navigator.standalone && navigator.share) {
  window.offerToShare = offerToShare; // files.js looks for this.
  document.addEventListener("click", (event) => {
    const link = event.target.closest(".kits a, a[href$='.txt']");
    if (link) {
      event.preventDefault();
      fetchKit(link);
    } else if (event.target.closest("#sharing button")) {
      document.getElementById("sharing").close();
      if (event.target.id === "share") navigator.share({ files: [offered] }).catch(console.error);
    }
  });
}
