// The WebSocket, which comes back by itself until the server says that the visit has ended.

const FIRST_WAIT = 250;
const LONGEST_WAIT = 5000;
const HEARTBEAT = 4000;
const NEWEST = "newest window";
const DISPLACED = { reason: "displaced", message: "The game is now open in another window." };

export class Link {
  #address;
  #on;
  #socket = null;
  #timer;
  #wait = FIRST_WAIT;
  #heard = false;
  #wanted = false;
  #name = String(Math.random());

  /** `on` has a function for each kind of message, and `opened`, `output` and `offline`. */
  constructor(address, on) {
    this.#address = address;
    this.#on = on;
    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  /** Takes the game over from any other window. */
  open() {
    storage()?.setItem(NEWEST, this.#name);
    this.#wanted = true;
    this.#connect();
  }

  send(kind, content) {
    if (this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(JSON.stringify([kind, content]));
    }
  }

  #connect() {
    this.#hangUp();
    // A window that was offline when a newer one opened was never told.
    if ((storage()?.getItem(NEWEST) ?? this.#name) !== this.#name) return this.#end(DISPLACED);
    const socket = (this.#socket = new WebSocket(this.#address()));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.#on.opened();
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = () => this.#retry();
    this.#listen(3 * HEARTBEAT);
  }

  #receive(data) {
    this.#heard = true;
    if (typeof data !== "string") return this.#on.output(new Uint8Array(data));
    const [kind, content] = JSON.parse(data);
    if (kind === "ended") return content.reason === "closing" ? this.#retry() : this.#end(content);
    this.#wait = FIRST_WAIT;
    this.#on[kind]?.(content);
  }

  /** A link that leaves a ping unanswered is dead, whatever the browser thinks. */
  #listen(patience) {
    clearTimeout(this.#timer);
    this.#heard = false;
    this.send("ping", "");
    const check = () => (this.#heard ? this.#listen(HEARTBEAT) : this.#retry());
    this.#timer = setTimeout(check, patience);
  }

  #wake() {
    if (!this.#wanted) return;
    if (this.#socket?.readyState === WebSocket.OPEN) this.#listen(HEARTBEAT / 2);
    else this.#connect();
  }

  #retry() {
    this.#hangUp();
    this.#on.offline();
    this.#timer = setTimeout(() => this.#connect(), this.#wait * (1 + Math.random() / 4));
    this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT);
  }

  #end(ending) {
    this.#hangUp();
    this.#wanted = false;
    this.#on.ended(ending);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}

function storage() {
  try {
    return localStorage;
  } catch {
    return null; // cookies are blocked, so each window is a guest of its own
  }
}
