// xterm's canvas renderer, which draws block characters with no gaps between them.

export function drawOnCanvas(terminal) {
  // It sizes its canvas by an observer's count of device pixels. When Chromium emulates a phone,
  // that count is of CSS pixels, and all would be drawn too large. So such counts are dropped.
  window.ResizeObserver = class extends ResizeObserver {
    constructor(callback) {
      super((entries, observer) => callback(entries.filter(isBelievable), observer));
    }
  };
  terminal.loadAddon(new CanvasAddon.CanvasAddon());
}

function isBelievable({ devicePixelContentBoxSize: counted, contentRect }) {
  return !counted || Math.abs(counted[0].inlineSize - contentRect.width * devicePixelRatio) < 2;
}
