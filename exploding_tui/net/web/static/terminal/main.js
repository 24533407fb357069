// A club's front door: one terminal, joined to the guest's app on the server.

import { Buttons } from "./buttons.js";
import { copy } from "./copying.js";
import { giveEmojiTwoCells } from "./emoji.js";
import { fit } from "./fit.js";
import { shareKeys } from "./keys.js";
import { Link } from "../link.js";
import { announce, showEnd, showLive, showOffline, showPalette, showStarting } from "./status.js";
import { followFingers } from "./touch.js";
import { TypingBox } from "./typing.js";

const root = new URL(document.body.dataset.root, location.href);
const touch = matchMedia("(pointer: coarse)").matches;
const screen = document.getElementById("screen");

export const terminal = new Terminal({
  allowProposedApi: true, // for the widths of characters
  fontFamily: 'Menlo, Consolas, "DejaVu Sans Mono", "Liberation Mono", monospace',
  scrollback: 0,
  windowOptions: { pushTitle: true, popTitle: true },
});
document.body.classList.toggle("touch", touch);
terminal.open(document.getElementById("terminal"));
giveEmojiTwoCells(terminal);
terminal.textarea.inputMode = "none";
fit(terminal, screen);
let fittedWidth = innerWidth;

const link = new Link(address, new URL("why", root), "club", {
  opened: () => link.send("resize", size()), // it may have changed on the way
  output: (bytes) => terminal.write(bytes),
  screen: show,
  visit: ({ path }) => location.assign(new URL(path, root)),
  copy: ({ text }) => copy(text),
  offline: showOffline,
  back: showLive,
  outdated: () => location.reload(), // the server has been upgraded
  ended(ending) {
    box.close();
    showEnd(ending, start);
  },
});
const type = (text) => link.send("stdin", text);
const buttons = new Buttons(document.getElementById("controls"), (key) => link.send("press", key));
const box = new TypingBox(document.getElementById("box"), {
  fill: (text) => link.send("fill", text),
  submit: () => type("\r"),
  closed: () => terminal.focus(),
});

function address() {
  const url = new URL("ws", root);
  url.protocol = url.protocol.replace("http", "ws");
  url.search = new URLSearchParams({
    ...size(),
    touch: Number(touch),
    zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    version: document.body.dataset.version,
  });
  return url;
}

function size() {
  return { width: terminal.cols, height: terminal.rows };
}

function show(changes) {
  const { palette } = changes;
  showLive();
  announce(changes);
  if (palette) {
    showPalette(palette);
    terminal.options.theme = { background: palette.table, foreground: palette.text };
  }
  if (touch) {
    if (changes.buttons) buttons.show(changes.buttons);
    box.show(changes);
  }
}

/** Some browsers shorten the page for the on-screen keyboard, which is no reason for smaller type. */
function refit() {
  if (box.hasTheKeyboard && innerWidth === fittedWidth) return;
  fittedWidth = innerWidth;
  fit(terminal, screen);
}

function start() {
  showStarting();
  terminal.focus();
  link.open();
}

// A bare escape would keep the app waiting, to see whether it starts a longer sequence.
terminal.onData((text) => type(text === "\x1b" ? "\x1b[27u" : text));
terminal.onResize(() => link.send("resize", size()));
terminal.onTitleChange((title) => (document.title = title || "Exploding"));
new ResizeObserver(refit).observe(screen);
shareKeys(terminal);
if (touch) followFingers(terminal, screen, type, (cell) => box.tapped(cell));
start();
