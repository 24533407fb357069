// What the page itself says: to the eye, and to a screen reader.

const [cover, message, again, notice, prompt, log] =
  ["cover", "message", "again", "notice", "prompt", "log"].map((id) => document.getElementById(id));
const WAYS_BACK = { displaced: "Play here instead", quit: "Play again" };
const FLASH = 2500;
const LINES_KEPT = 200;
let linesSpoken = 0;
let flashing;

export function showStarting() {
  message.textContent = "Shuffling…";
  again.hidden = true;
}

export function showLive() {
  cover.hidden = true;
  if (document.body.classList.contains("offline")) setOffline(false);
}

export function showOffline(reason) {
  setOffline(true, reason);
}

export function showEnd(ending, comeBack) {
  setOffline(false);
  cover.hidden = false;
  again.hidden = ending.reason === "over"; // the server has gone
  message.textContent = ending.message;
  again.textContent = WAYS_BACK[ending.reason] ?? "Try again";
  again.onclick = comeBack;
  again.focus();
}

export function flash(text) {
  clearTimeout(flashing);
  notice.textContent = text;
  flashing = setTimeout(() => (notice.textContent = ""), FLASH);
}

export function showPalette(palette) {
  const { style } = document.documentElement;
  for (const name of ["table", "panel", "line", "text", "accent"]) {
    style.setProperty(`--${name}`, palette[name]);
  }
  style.colorScheme = palette.dark ? "dark" : "light";
  document.querySelector("meta[name=theme-color]").content = palette.table;
}

export function announce(changes) {
  if (changes.prompt !== undefined) prompt.textContent = changes.prompt;
  if (changes.log?.count) addToLog(changes.log);
}

/** Only new lines are added, so only they are spoken. */
function addToLog({ count, last }) {
  const firstNew = last.length - (count - linesSpoken);
  const follows = firstNew > 0 && last[firstNew - 1] === log.lastChild?.textContent;
  if (!follows) log.replaceChildren();
  for (const line of last.slice(follows ? firstNew : 0)) {
    log.appendChild(document.createElement("p")).textContent = line;
  }
  while (log.childElementCount > LINES_KEPT) log.firstChild.remove();
  linesSpoken = count;
}

function setOffline(isOffline, reason) {
  clearTimeout(flashing);
  document.body.classList.toggle("offline", isOffline);
  notice.textContent = isOffline ? `${reason || "No connection."} Trying again…` : "";
}
