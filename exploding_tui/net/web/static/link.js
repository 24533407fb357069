// The WebSocket, which comes back by itself until the server says that the visit has ended.

const FIRST_WAIT = 250;
const LONGEST_WAIT = 5000;
const HEARTBEAT = 4000;
const SILENT_BEATS = 15; // a minute, as at the server
const DISPLACED = { reason: "displaced", message: "The game is now open in another window." };

export class Link {
  #address;
  #why;
  #on;
  #place;
  #socket = null;
  #timer;
  #wait = FIRST_WAIT;
  #heard = false;
  #silences = 0;
  #reason = "";
  #wanted = false;
  #name = String(Math.random());

  /**
   * `why` is where to ask why no socket opens. Only one window at a time is at each `place`.
   * `on` has a function for each kind of message, and `opened`, `output`, `offline` and `back`.
   */
  constructor(address, why, place, on) {
    this.#place = `newest window at ${place}`;
    this.#address = address;
    this.#why = why;
    this.#on = on;
    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  /** Takes the game over from any other window. */
  open() {
    storage()?.setItem(this.#place, this.#name);
    this.#wanted = true;
    this.#connect();
  }

  /** Keys that waited out a silence would land on a game that has moved on. Says if it was sent. */
  send(kind, ...content) {
    if (this.#silences && kind !== "ping" && kind !== "fill") return false;
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify([kind, ...content]));
    return true;
  }

  #connect() {
    this.#hangUp();
    // A window that was offline when a newer one opened was never told.
    if ((storage()?.getItem(this.#place) ?? this.#name) !== this.#name) return this.#end(DISPLACED);
    const socket = (this.#socket = new WebSocket(this.#address()));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      socket.onclose = () => this.#retry();
      this.#reason = "";
      this.#silences = 0;
      this.#listen(2 * HEARTBEAT);
      this.#on.opened();
    };
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = () => {
      this.#retry();
      this.#explain();
    };
    this.#listen(3 * HEARTBEAT);
  }

  #receive(data) {
    this.#heard = true;
    if (this.#silences) {
      this.#silences = 0;
      this.#on.back();
      this.#on.opened();
    }
    if (typeof data !== "string") return this.#on.output(new Uint8Array(data));
    const [kind, content] = JSON.parse(data);
    if (kind === "ended") return content.reason === "closing" ? this.#retry() : this.#end(content);
    this.#wait = FIRST_WAIT;
    this.#on[kind]?.(content);
  }

  #listen(patience) {
    clearTimeout(this.#timer);
    this.#heard = false;
    this.send("ping", "");
    const check = () => (this.#heard ? this.#listen(HEARTBEAT) : this.#bearTheSilence());
    this.#timer = setTimeout(check, patience);
  }

  /** A slow socket is kept. One that stays silent while a new request gets through is dead. */
  async #bearTheSilence() {
    if (++this.#silences >= SILENT_BEATS) return this.#retry();
    const socket = this.#socket;
    this.#on.offline(this.#reason);
    this.#listen(HEARTBEAT);
    if ((await this.#ask()) === null) return;
    const replace = () => this.#silences && this.#socket === socket && this.#connect();
    setTimeout(replace, HEARTBEAT / 4);
  }

  async #explain() {
    const reason = await this.#ask();
    if (!this.#wanted || this.#socket?.readyState === WebSocket.OPEN) return;
    this.#reason = reason ?? "";
    this.#on.offline(this.#reason);
  }

  /** What the server has against this page's socket, if anything. Null if there is no answer. */
  async #ask() {
    try {
      const signal = AbortSignal.timeout(HEARTBEAT);
      const reply = await fetch(this.#why, { method: "POST", signal });
      const isOurs = reply.headers.get("Content-Type")?.startsWith("text/plain");
      return isOurs && reply.status < 404 ? (await reply.text()).trim() : "";
    } catch {
      return null;
    }
  }

  #wake() {
    if (!this.#wanted) return;
    if (this.#socket?.readyState === WebSocket.OPEN) this.#listen(HEARTBEAT / 2);
    else this.#connect();
  }

  #retry() {
    this.#hangUp();
    this.#on.offline(this.#reason);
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
    this.#silences = 0;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}

export function storage() {
  try {
    return localStorage;
  } catch {
    return null; // cookies are blocked, so each window is a guest of its own
  }
}
