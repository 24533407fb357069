// The key bar as real buttons, for a touch screen. A null among them is a place that stays empty.

const REACTION = 350; // a tap that comes sooner after a change was meant for the button before
const DRUMMING = 700; // and so was each one of a run of taps this close together
const MAIN_KEYS = ["draw", "nope", "select", "enter"];

export class Buttons {
  #parent;
  #press;
  #places = [];

  constructor(parent, press) {
    this.#parent = parent;
    this.#press = press;
  }

  show(offered) {
    const buttons = withPairsSideBySide(offered);
    while (this.#places.length < buttons.length) {
      this.#places.push(new Place(this.#parent, this.#press));
    }
    const main = buttons.find((button) => MAIN_KEYS.includes(button?.key));
    this.#places.forEach((place, index) => place.show(buttons[index], buttons[index] === main));
  }
}

/** Rows are of two or four, so a pair of arrows starts at an even place. Only arrows have a name. */
function withPairsSideBySide(offered) {
  const buttons = [...offered];
  for (let at = 0; at < buttons.length; at += 2) {
    if (!buttons[at]?.name && buttons[at + 1]?.name) {
      const single = buttons.findIndex((button, index) => index > at && !button?.name);
      if (single > 0) buttons.splice(at + 1, 0, ...buttons.splice(single, 1));
    }
  }
  return buttons;
}

function isSame(one, other) {
  return one?.key === other?.key && one?.label === other?.label;
}

class Place {
  #element = document.createElement("button");
  #button;
  #pressed;
  #changedUnderTheFinger = false;
  #tappedAt = -Infinity;
  #timer;

  constructor(parent, press) {
    this.#element.type = "button";
    this.#element.onmousedown = (event) => event.preventDefault(); // the focus stays where it is
    this.#element.onpointerdown = () => (this.#changedUnderTheFinger = false);
    this.#element.onclick = ({ pointerType, detail }) => {
      const isFinger = Boolean(pointerType || detail); // a screen reader's click has no press
      if (!(isFinger && this.#changedUnderTheFinger)) this.#tap(press);
    };
    parent.append(this.#element);
  }

  show(button, isMain) {
    const changed = !isSame(button, this.#button);
    this.#button = button;
    this.#changedUnderTheFinger ||= changed;
    this.#element.hidden = button === undefined;
    this.#element.style.visibility = button ? "" : "hidden";
    if (!button) return;
    this.#element.textContent = button.label;
    this.#element.dataset.caption = button.caption ?? "";
    this.#element.setAttribute("aria-label", button.name ?? button.label);
    this.#element.classList.toggle("main", isMain);
    if (changed) this.#ignoreTaps(this.#isDrummedOn ? DRUMMING : REACTION);
  }

  /** By a finger that began on another button. */
  get #isDrummedOn() {
    return performance.now() - this.#tappedAt < DRUMMING && !isSame(this.#button, this.#pressed);
  }

  #tap(press) {
    if (!this.#button) return;
    if (!this.#element.hasAttribute("aria-disabled") || this.#button.harmless) {
      this.#tappedAt = performance.now();
      this.#pressed = this.#button;
      press(this.#button.key);
      if (this.#button.key === "draw") this.#ignoreTaps(REACTION); // a double tap draws once
    } else if (this.#isDrummedOn) {
      this.#tappedAt = performance.now();
      this.#ignoreTaps(DRUMMING);
    }
  }

  #ignoreTaps(milliseconds) {
    clearTimeout(this.#timer);
    this.#element.setAttribute("aria-disabled", "true");
    this.#timer = setTimeout(() => this.#element.removeAttribute("aria-disabled"), milliseconds);
  }
}
