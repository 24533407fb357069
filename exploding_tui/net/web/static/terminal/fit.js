// The largest type at which one of the app's layouts fits the window.

const WIDE = { cols: 76, rows: 22 };
const NARROW = { cols: 44, rows: 30 };
const LARGEST = 17;
const CHOICES = [
  { layouts: [WIDE], smallest: 14 },
  { layouts: [WIDE, NARROW], smallest: 8 }, // tiny type is better than no game
];

let fitted;

export function fit(terminal, area) {
  const now = `${area.clientWidth} ${area.clientHeight} ${devicePixelRatio}`;
  if (now === fitted) return;
  fitted = now;
  const { cols, rows } = chooseType(terminal, area);
  terminal.resize(Math.max(cols, 2), Math.max(rows, 1));
}

function chooseType(terminal, area) {
  let room;
  for (const { layouts, smallest } of CHOICES) {
    for (let pixels = LARGEST; pixels >= smallest; pixels--) {
      terminal.options.fontSize = pixels;
      const cell = cellSize(terminal);
      room = {
        cols: Math.floor(area.clientWidth / cell.width),
        rows: Math.floor(area.clientHeight / cell.height),
      };
      if (layouts.some(({ cols, rows }) => room.cols >= cols && room.rows >= rows)) return room;
    }
  }
  return room;
}

export function cellSize(terminal) {
  const { width, height } = terminal.element.querySelector(".xterm-screen").getBoundingClientRect();
  return { width: width / terminal.cols, height: height / terminal.rows };
}
