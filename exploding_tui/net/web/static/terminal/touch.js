// Fingers on the terminal: a tap is a click, and a swipe turns the wheel.

import { cellSize } from "./fit.js";

const LEFT_BUTTON = 0;
const WHEEL_UP = 64;
const WHEEL_DOWN = 65;
const ROWS_A_NOTCH = 2;

export function followFingers(terminal, area, type, tapped) {
  let swipe;

  function cellAt({ clientX, clientY }) {
    const { left, top } = terminal.element.getBoundingClientRect();
    const { width, height } = cellSize(terminal);
    const within = (at, count) => Math.min(Math.max(Math.floor(at), 0), count - 1);
    return {
      x: within((clientX - left) / width, terminal.cols),
      y: within((clientY - top) / height, terminal.rows),
    };
  }

  const report = (button, { x, y }, edge = "M") => `\x1b[<${button};${x + 1};${y + 1}${edge}`;

  area.addEventListener("click", (event) => {
    const cell = cellAt(event);
    type(report(LEFT_BUTTON, cell) + report(LEFT_BUTTON, cell, "m"));
    tapped(cell);
  });
  area.addEventListener("touchstart", ({ touches }) => {
    swipe = { cell: cellAt(touches[0]), y: touches[0].clientY };
  });
  area.addEventListener("touchmove", ({ touches }) => {
    if (touches.length > 1) return;
    const notch = ROWS_A_NOTCH * cellSize(terminal).height;
    const notches = Math.trunc((touches[0].clientY - swipe.y) / notch);
    swipe.y += notches * notch;
    const wheel = report(notches > 0 ? WHEEL_UP : WHEEL_DOWN, swipe.cell);
    if (notches) type(wheel.repeat(Math.abs(notches)));
  });
}
