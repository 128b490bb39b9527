// The first screen's language, and whether this browser can run the app.
// It is in the JavaScript of 2009, so that a browser that is too old can still be told so.

var STORED_AS = "menace-kit " + location.pathname.replace(/[^/]*$/, "") + " ";

/** Shows the first screen in a language such as de-AT, if there is one for it. */
function showLanguage(tag) {
  var code = tag.split("-")[0].toLowerCase();
  if (!document.getElementById("first-" + code)) return false;
  if (code === document.documentElement.lang) return true;
  ["first", "notices"].forEach(function (id) {
    document.getElementById(id).innerHTML = document.getElementById(id + "-" + code).text;
  });
  document.documentElement.lang = code;
  if (!document.getElementById("page")) document.title = document.querySelector("h1").textContent;
  if (window.onLanguage) onLanguage();
  return true;
}

/** Pyodide asks for Chrome 112. The features rule out Safari before 16.4. */
function isTooOld() {
  var chrome = /Chrome\/(\d+)/.exec(navigator.userAgent);
  var firefox = /Firefox\/(\d+)/.exec(navigator.userAgent);
  if (chrome && chrome[1] < 112) return true;
  if (firefox && firefox[1] < 114) return true; // It has no modules in workers.
  return !(window.WebAssembly && WebAssembly.Tag && window.DecompressionStream);
}

(function () {
  var cookie = "";
  var state = "loading";
  try {
    cookie = localStorage.getItem(STORED_AS + "cookie") || "";
  } catch (blocked) {
    state = "failed";
  }
  [cookie.replace("language=", "")].concat(navigator.languages || [], "en").some(showLanguage);

  document.addEventListener("change", function (event) {
    var code = event.target.value;
    showLanguage(code);
    document.getElementById("language").focus();
    localStorage.setItem(STORED_AS + "cookie", "language=" + code);
  });

  if (isTooOld()) state = "too-old";
  // Only iOS has this property. There, an app on the home screen has storage of its own.
  if (navigator.standalone === false) document.body.className = "in-ios-browser";
  document.body.setAttribute("data-state", state);
  if (state !== "loading") return;
  ["files", "keep", "shell"].forEach(function (name) {
    var script = document.createElement("script");
    script.async = false;
    if (name === "shell") script.type = "module";
    script.src = "site/" + name + ".js";
    document.body.appendChild(script);
  });
})();
