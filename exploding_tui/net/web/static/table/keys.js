// The terminal's keys. Each button names its own, in `data-key`.

import { pick } from "./picks.js";

const STEPS = { arrowleft: -1, arrowright: 1 };

export function followTheKeyboard() {
  addEventListener("keydown", (event) => {
    const key = event.key === " " ? "space" : event.key?.toLowerCase();
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (event.target.matches("input")) {
      if (key !== "escape") return;
      event.target.blur();
    }
    if (key in STEPS ? step(STEPS[key]) : press(key, event)) event.preventDefault();
  });
}

function step(by) {
  const buttons = [...document.querySelectorAll("#hand button")];
  const isOrdered = buttons.some((each) => !each.dataset.picks || "inTurn" in each.dataset);
  const isCurrent = (each) => (isOrdered ? each === document.activeElement : each.dataset.place);
  const at = buttons.findIndex(isCurrent);
  const next = buttons.at(at < 0 ? Math.min(by, 0) : (at + by) % buttons.length);
  next?.focus();
  if (next && !isOrdered) pick(next, false);
  return Boolean(next);
}

function press(key, event) {
  const focused = event.target.closest("button, a, summary");
  const isAlreadyPicked = focused?.dataset.place && key === "enter";
  const belongsToTheFocus = key === "enter" || (key === "space" && !focused?.dataset.picks);
  if (focused && belongsToTheFocus && !isAlreadyPicked) return false;
  const button = buttonFor(key);
  if (!button || event.repeat) return Boolean(button);
  if ("keyPlays" in button.dataset) {
    pick(button, false);
    buttonFor("enter")?.click();
  } else {
    button.click();
  }
  return true;
}

/** An open panel's own come first. One that follows a pick counts only while it is shown. */
function buttonFor(key) {
  const within = (part) => [...document.querySelectorAll(`${part} [data-key~="${CSS.escape(key)}"]`)];
  const panel = document.body.dataset.panel ? within("#side") : [];
  const others = ["#hand", "#bar", "#prompt", "#stage", "header"].flatMap(within);
  return [...panel, ...others].find((button) => !button.closest("[data-when][hidden]"));
}
