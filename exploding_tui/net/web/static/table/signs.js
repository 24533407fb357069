// What comes and goes around the parts: the countdown, animations, notices and the connection.

import { play } from "./sound.js";

const byId = (id) => document.getElementById(id);
const NOTICE = 4000;
const LINES_KEPT = 100;
let ticking;
let fading;

export function showClock(clock) {
  const fuse = byId("fuse");
  clearInterval(ticking);
  fuse.hidden = !clock;
  if (!clock) return;
  const end = performance.now() + 1000 * clock.left;
  const tick = () => {
    const left = Math.max(0, end - performance.now()) / 1000;
    fuse.querySelector("b").textContent = Math.ceil(left);
    fuse.querySelector("i").style.width = `${(100 * left) / clock.of}%`;
    fuse.classList.toggle("urgent", left <= 2);
  };
  tick();
  ticking = setInterval(tick, 100);
}

export function showMoments(moments) {
  const stage = byId("moments");
  stage.innerHTML = moments.join("");
  for (const moment of [...stage.children]) {
    moment.addEventListener("animationstart", (e) => e.target === moment && play(moment.dataset.sound));
    moment.addEventListener("animationend", (e) => e.target === moment && moment.remove());
  }
}

/** It rises from the sender's face, or with their name from the middle of the table. */
export function showReaction([name, words, picture]) {
  const isShown = (each) => each.dataset.faceOf === name && each.checkVisibility?.({ visibilityProperty: true });
  const face = [...document.querySelectorAll("[data-face-of]")].find(isShown);
  const { x, y, width, height } = (face ?? byId("stage")).getBoundingClientRect();
  const bubble = byId("bubbles").appendChild(document.createElement("p"));
  bubble.textContent = picture;
  if (!face) bubble.appendChild(document.createElement("small")).textContent = name;
  Object.assign(bubble.style, { left: `${x + width / 2}px`, top: `${y + height / 2}px` });
  bubble.addEventListener("animationend", (e) => e.animationName === "pass" && bubble.remove());
  speak([`${name}: ${words}`]);
}

export function showNotice(text, tone = "") {
  byId("notice").className = tone;
  clearTimeout(fading);
  byId("notice").textContent = text;
  fading = setTimeout(() => (byId("notice").textContent = ""), NOTICE);
}

export function speak(lines) {
  const log = byId("speech");
  for (const line of lines) log.appendChild(document.createElement("p")).textContent = line;
  while (log.childElementCount > LINES_KEPT) log.firstChild.remove();
}

/** Null is online. */
export function showOffline(reason) {
  byId("offline").hidden = reason === null;
  byId("ended").hidden = true;
  byId("why").textContent = reason || byId("why").dataset.usual;
  document.body.classList.toggle("offline", reason !== null);
  document.body.classList.remove("ended");
}

export function showEnd({ reason, message }, comeBack) {
  const again = byId("again");
  showOffline(null);
  showClock(null);
  document.body.classList.add("ended");
  byId("ended").hidden = false;
  byId("last-words").textContent = message;
  again.hidden = reason === "ended";
  again.textContent = again.dataset[reason] ?? again.dataset.usual;
  again.onclick = comeBack;
}
