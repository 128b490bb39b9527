// Asking the server, and owning up when it is not there.

const offline = document.getElementById("offline");

/** The server's response, or null if it did not answer. */
export async function ask(address, options = {}) {
  try {
    const response = await fetch(address, { ...options, headers: { "X-Fragment": "yes" } });
    offline.hidden = true;
    return response;
  } catch {
    offline.hidden = false;
    return null;
  }
}

/** Opens another page. It follows a link, since on the static site `location` is only a frame's. */
export function go(address) {
  const link = Object.assign(document.createElement("a"), { href: address });
  document.body.append(link);
  link.click();
  link.remove();
}

/** Puts an address in the browser's bar, and opens nothing. The static site has it after a #. */
export function showAddress(address) {
  if (window.frameElement) parent.history.replaceState(null, "", `#${address}`);
  else history.replaceState(null, "", address);
}
