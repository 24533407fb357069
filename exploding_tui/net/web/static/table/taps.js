// Buttons that send a message. A tap counts only for what its button said when it began.

const DOUBLE_TAP = 0.35;
const SAFE = "[data-sends^='[\"open\"']";

export class Taps {
  #send;
  #aimedAt = null;
  #pausedUntil = 0;
  #timer;

  constructor(send) {
    this.#send = send;
    addEventListener("pointerdown", (event) => (this.#aimedAt = buttonOf(event)?.dataset.sends));
    // The focus stays where it was: in the chat box, or anywhere that Space does not draw.
    addEventListener("mousedown", (event) => event.target.closest("#bar, #hand, #prompt") && event.preventDefault());
    addEventListener("click", (event) => this.#click(event));
  }

  /** Moves and commands wait this long, since a tap that comes sooner was meant for something else. */
  pause(seconds) {
    const until = performance.now() + 1000 * seconds;
    if (!seconds || until <= this.#pausedUntil) return;
    this.#pausedUntil = until;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#resume(), 1000 * seconds);
    this.showWhatIsPaused();
  }

  showWhatIsPaused() {
    for (const button of document.querySelectorAll(`button[data-sends]:not(${SAFE})`)) {
      if (this.#pausedUntil) button.setAttribute("aria-disabled", "true");
      else button.removeAttribute("aria-disabled");
    }
  }

  #resume() {
    this.#pausedUntil = 0;
    this.showWhatIsPaused();
  }

  #click(event) {
    const button = buttonOf(event);
    const isByPointer = event.detail > 0;
    if (!button || button.getAttribute("aria-disabled")) return;
    if (isByPointer && button.dataset.sends !== this.#aimedAt) return;
    const message = JSON.parse(button.dataset.sends);
    this.#send(message);
    if (message[0] === "act") this.pause(DOUBLE_TAP);
    if (button.dataset.focuses) document.querySelector(button.dataset.focuses).focus();
  }
}

function buttonOf(event) {
  return event.target.closest("button[data-sends]");
}
