// On a touch screen, text is typed in a real box, which the app's own box mirrors.
// So the browser looks after the keyboard, autocorrection, pasting and keeping the box in view.

export class TypingBox {
  #input;
  #closed;
  #regions = [];
  #edited = false;

  constructor(input, { fill, submit, closed }) {
    this.#input = input;
    this.#closed = closed;
    input.oninput = () => {
      this.#edited = true;
      fill(input.value);
    };
    input.form.onsubmit = (event) => {
      event.preventDefault();
      submit();
    };
  }

  get hasTheKeyboard() {
    return document.activeElement === this.#input;
  }

  show({ typing, text, selected, boxes }) {
    this.#regions = boxes ?? this.#regions;
    if (typing === false) this.close();
    if (text !== undefined && !this.#edited) this.#input.value = text;
    if (typing) this.#open();
    if (selected && !this.#edited) this.#input.select();
  }

  /** iOS raises its keyboard only during a tap, so this cannot wait to hear from the app. */
  tapped({ x, y }) {
    const isHit = ([left, top, width, height]) =>
      x >= left && x < left + width && y >= top && y < top + height;
    if (this.#regions.some(isHit)) this.#open();
  }

  close() {
    if (this.#input.hidden) return;
    this.#input.hidden = true;
    this.#input.value = "";
    this.#edited = false;
    this.#closed();
  }

  #open() {
    this.#input.hidden = false;
    this.#input.focus();
  }
}
