// The terminal's bell. A browser keeps it quiet until the guest has touched the page.

const SECONDS = 0.3;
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

export function ring() {
  if (!audio) return;
  navigator.vibrate?.(200);
  if (audio.state !== "running") return; // or it would sound at some later tap
  const tone = new OscillatorNode(audio, { frequency: 880 });
  const volume = new GainNode(audio, { gain: 0.15 });
  volume.gain.setTargetAtTime(0, audio.currentTime, SECONDS / 4);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + SECONDS);
}
