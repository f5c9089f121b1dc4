// Files to and from the reader's device.

import { element } from "./element.js";

/** Offer `text` as a download. */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  // Safari is still reading the address when `click` returns.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The start of a file that the reader chooses, as text. It never settles if they choose none. */
export function openFile(mostBytes) {
  return new Promise((resolve, reject) => {
    const chooser = element("input", { type: "file" });
    chooser.onchange = () => {
      // FileReader, unlike File.text(), honours the mark that starts a UTF-16 file.
      const reader = new FileReader();
      reader.onload = () => resolve(reader.result);
      reader.onerror = () => reject(new Error("That file could not be read."));
      if (chooser.files.length > 0) reader.readAsText(chooser.files[0].slice(0, mostBytes));
    };
    chooser.click();
  });
}
