// Which keys are the game's, and which stay the browser's.

const LONGEST_PASTE = 2000; // at four bytes each, all that one message may hold
const WITH_CONTROL = ["p", "a", "e", "u", "k", "Backspace", "ArrowLeft", "ArrowRight"];

function isTheBrowsers({ key, ctrlKey, altKey, metaKey, shiftKey }) {
  if (metaKey || /^F(1|5|6|7|10|11|12)$/.test(key)) return true;
  if (ctrlKey && !altKey) return shiftKey || !WITH_CONTROL.includes(key); // both at once is AltGr
  return altKey && !ctrlKey && /^(Arrow|Home|d$)/.test(key);
}

export function shareKeys(terminal) {
  terminal.attachCustomKeyEventHandler((event) => !isTheBrowsers(event));

  // A click beside the terminal leaves the focus nowhere.
  const refocus = () => document.activeElement === document.body && terminal.focus();
  addEventListener("click", refocus);
  addEventListener("focus", refocus);

  const paste = (event) => {
    event.preventDefault();
    event.stopPropagation();
    const characters = [...event.clipboardData.getData("text/plain")];
    terminal.paste(characters.slice(0, LONGEST_PASTE).join(""));
  };
  terminal.element.addEventListener("paste", paste, { capture: true });
}
