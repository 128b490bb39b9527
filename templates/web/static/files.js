const TIME_TO_SAVE = 600_000; // ms, since a browser may first ask where

function nameOf(response) {
  const disposition = response.headers.get("Content-Disposition");
  const encoded = disposition.match(/filename\*=UTF-8''([^;]+)/);
  return encoded ? decodeURIComponent(encoded[1]) : disposition.match(/filename="?([^";]+)/)[1];
}

/** Hands a response to the browser as a download, by default under the name that it came with. */
export async function saveAs(response, name = nameOf(response)) {
  const content = await response.blob();
  // The static site has this where a download would not work. See its sharing.js.
  if (parent.offerToShare) return parent.offerToShare(new File([content], name, { type: content.type }));
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(URL.revokeObjectURL, TIME_TO_SAVE, link.href);
}
