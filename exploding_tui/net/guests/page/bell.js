// The terminal's bell. A browser keeps it quiet until the guest has touched the page.

const SECONDS = 0.3;
let audio;

for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => (audio ??= new AudioContext()), { capture: true, once: true });
}

export function ring() {
  if (!audio) return;
  navigator.vibrate?.(200);
  const tone = new OscillatorNode(audio, { frequency: 880 });
  const volume = new GainNode(audio, { gain: 0.15 });
  volume.gain.setTargetAtTime(0, audio.currentTime, SECONDS / 4);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + SECONDS);
}
