// Copying, which a browser may refuse. It always does on plain HTTP away from localhost.

import { flash } from "./status.js";

const dialog = document.getElementById("copying");
const advice = document.getElementById("copy-advice");
const area = document.getElementById("copy-text");

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    flash("Copied.");
  } catch {
    advice.textContent = "Here is the text to copy.";
    area.value = text;
    dialog.showModal();
    area.select();
  }
}

// The older way needs no HTTPS, but works only during a click.
document.getElementById("copy").onclick = () => {
  area.select();
  if (document.execCommand("copy")) {
    dialog.close();
    flash("Copied.");
  } else {
    advice.textContent = "This browser would not copy it. Select the text, and copy it yourself.";
  }
};
