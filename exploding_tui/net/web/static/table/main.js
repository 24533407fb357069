// A table's page. The server draws it: this joins the socket to the parts, and to the buttons.

import { Link, storage } from "../link.js";
import { followTheKeyboard } from "./keys.js";
import { followPicks, refreshPicks, showPicks } from "./picks.js";
import {
  showClock, showEnd, showMoments, showNotice, showOffline, showReaction, speak,
} from "./signs.js";
import { play, showSwitches } from "./sound.js";
import { Taps } from "./taps.js";

const { body } = document;
const { code, version } = body.dataset;
const root = new URL(body.dataset.root, location.href);
const isTelevision = document.documentElement.classList.contains("television");
const usualTitle = document.title;
const talk = document.querySelector("#talk input");
const [SEEN, DRAFT] = [`seen at ${code}`, `draft at ${code}`];
const SECONDS_TO_SEE_A_NEW_SCREEN = 0.35;
// These are the browser's own, and an update must not undo them.
const KEPT = ["value", "open", "data-place"];
let state = {};
let lastSaid = "";

const link = new Link(address, new URL("why", root), isTelevision ? Math.random() : code, {
  opened() {
    showOffline(null);
    const panel = body.dataset.panel || (talk.value ? "chat" : "");
    if (panel) link.send("open", panel);
  },
  back: () => showOffline(null),
  offline: showOffline,
  outdated: () => location.reload(),
  ended: (ending) => showEnd(ending, () => link.open()),
  show({ parts, clock, speech, moments, reactions, notice }) {
    if (parts) showParts(parts);
    if (clock !== undefined) showClock(clock);
    if (speech) speak(speech);
    if (moments) showMoments(moments);
    reactions?.forEach(showReaction);
    if (notice) showNotice(notice);
    if (notice && lastSaid && !talk.value) talk.value = lastSaid; // it may be what was refused
    lastSaid = speech || notice ? "" : lastSaid;
  },
});

const taps = new Taps((message) => {
  if (message[0] === "open") body.dataset.panel = message[1]; // iOS focuses only during the tap
  const isSent = link.send(...message);
  if (isSent && message[0] === "act" && message[2] !== "hint") remember(SEEN, `${state.seen}+`);
});

function address() {
  const url = new URL(`t/${code}/page`, root);
  url.protocol = url.protocol.replace("http", "ws");
  const extra = isTelevision ? { tv: 1 } : { seen: storage()?.getItem(SEEN) ?? "" };
  url.search = new URLSearchParams({ version, ...extra });
  return url;
}

function remember(key, value) {
  if (!isTelevision) storage()?.setItem(key, value);
}

function showParts({ state: next = state, ...parts }) {
  const callbacks = { beforeAttributeUpdated: (name, node) => !isKept(name, node) };
  for (const [id, html] of Object.entries(parts)) {
    Idiomorph.morph(document.getElementById(id), html, { morphStyle: "innerHTML", callbacks });
  }
  const [before, { screen, panel, kind, asked }] = [state, (state = next)];
  Object.assign(body.dataset, { screen, panel, kind });
  if (state.picks !== before.picks || screen !== before.screen) refreshPicks();
  showPicks();
  showSwitches();
  if (state.seen && state.seen !== before.seen) remember(SEEN, state.seen);
  if (screen !== before.screen) {
    if (before.screen) taps.pause(Math.max(state.caution, SECONDS_TO_SEE_A_NEW_SCREEN));
    document.querySelector("[autofocus]")?.focus();
  } else if (asked && asked !== before.asked) {
    taps.pause(state.caution);
  }
  if (panel !== before.panel && panel && panel !== "chat") document.querySelector(".sheet").focus();
  if (asked && !before.asked) play(kind === "nope" ? "nope now" : "your turn");
  document.title = asked ? body.dataset.yourMove : usualTitle;
  taps.showWhatIsPaused();
}

function isKept(name, node) {
  return KEPT.includes(name) && (name !== "value" || node instanceof HTMLInputElement);
}

addEventListener("submit", (event) => {
  event.preventDefault();
  const { dataset, elements } = event.target;
  if (!elements.text.value.trim() || !link.send(dataset.sends, elements.text.value)) return;
  if (elements.text === talk) lastSaid = talk.value;
  if (!("keepsItsText" in dataset)) elements.text.value = "";
  remember(DRAFT, talk.value);
});

// The clipboard's own interface is kept from a page on plain HTTP, which a home network has.
addEventListener("click", ({ target: { dataset } }) => {
  if (!dataset.copies) return;
  getSelection().selectAllChildren(document.querySelector(dataset.copies));
  if (document.execCommand("copy")) showNotice(dataset.done, "good");
});

talk.value = storage()?.getItem(DRAFT) ?? "";
talk.addEventListener("input", () => remember(DRAFT, talk.value));

// iOS lays its keyboard over the page, and the buttons must stay above it.
function fitTheVisiblePart() {
  if (visualViewport.scale > 1) return;
  body.style.height = `${visualViewport.height}px`;
  body.style.top = `${visualViewport.offsetTop}px`;
}
visualViewport.addEventListener("resize", fitTheVisiblePart);
visualViewport.addEventListener("scroll", fitTheVisiblePart);

followPicks();
followTheKeyboard();
link.open();
