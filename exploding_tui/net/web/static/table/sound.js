// Sound and vibration, and their switches. A browser keeps both quiet until the page is touched.

import { storage } from "../link.js";

const NOTE = 0.09;
const SIGNALS = {
  "your turn": { tones: [660, 880], buzz: [120] },
  "nope now": { tones: [990, 0, 990], buzz: [60, 50, 60] },
  flip: { tones: [520] },
  nope: { tones: [220, 165] },
  snip: { tones: [1760, 0, 1320] },
  boom: { tones: [130, 98, 73, 55, 41], buzz: [300] },
  win: { tones: [523, 659, 784, 1047, 1047] },
};
const off = new Set(["sound", "vibration"].filter((name) => storage()?.getItem(name) === "off"));
let audio;

// iOS starts it suspended, suspends it again after a call or a locked screen, and lets it
// resume only during a gesture.
function wake() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

for (const gesture of ["click", "touchend", "keydown"]) {
  addEventListener(gesture, wake, { capture: true });
}

addEventListener("click", (event) => {
  const name = event.target.dataset.switch;
  if (!name) return;
  if (!off.delete(name)) off.add(name);
  storage()?.setItem(name, off.has(name) ? "off" : "on");
  showSwitches();
});

export function showSwitches() {
  for (const button of document.querySelectorAll("[data-switch]")) {
    button.setAttribute("aria-checked", !off.has(button.dataset.switch));
  }
}

export function play(name) {
  const { tones, buzz } = SIGNALS[name];
  if (!audio) return;
  if (buzz && !off.has("vibration")) navigator.vibrate?.(buzz);
  if (off.has("sound") || audio.state !== "running") return; // or it would sound at some later tap
  tones.forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE;
    const tone = new OscillatorNode(audio, { frequency, type: "square" });
    const volume = new GainNode(audio, { gain: frequency ? 0.04 : 0 });
    volume.gain.setTargetAtTime(0, start + NOTE / 2, NOTE / 3);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE);
  });
}
