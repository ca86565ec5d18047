// The websocket to the game. It notices when contact ends, and gets it back.

const BEAT_MILLISECONDS = 500;

// Time is counted in beats, so that a page that was itself held up does not blame the network.
const LOST = 5;
const GIVEN_UP = 12;
const GIVEN_UP_ON_STARTING = 50;
const BETWEEN_TRIES = { lost: 2, unreachable: 4, stopped: 4, full: 20 };

// A piece this long is part of a picture, behind which the answers to our beats may be queuing.
const BULK_BYTES = 4096;

export class Link {
  #page;
  #socket = null;
  #trouble = null;
  #answered = false;
  #quiet = 0;
  #early = [];
  // They start anywhere, so that the server cannot mistake another tab's for ours.
  #pressed = Math.floor(Math.random() * 1e9);
  #heard = this.#pressed;

  /** `page` has `address()`, and is told of `opened()`, `drawn(bytes)`, `said(kind, detail)`, `back()` and `down(reason, saved)`. */
  constructor(page) {
    this.#page = page;
    setInterval(() => this.#beat(), BEAT_MILLISECONDS);
    addEventListener("online", () => this.#trouble in BETWEEN_TRIES && !this.#socket && this.#connect());
  }

  start() {
    this.#trouble = null;
    this.#connect();
  }

  send(...message) {
    if (this.#socket?.readyState === WebSocket.CONNECTING) this.#early.push(message);
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** For input that the player would miss. The beat behind it is its receipt. */
  press(...message) {
    this.send(...message);
    this.send("beat", ++this.#pressed);
  }

  #connect() {
    this.#drop();
    const address = this.#page.address();
    if (this.#heard !== this.#pressed) address.searchParams.set("unanswered", this.#pressed);
    const socket = (this.#socket = new WebSocket(address));
    const ending = {};
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.#early.splice(0).forEach((message) => this.send(...message));
      this.send("beat", this.#pressed);
      this.#page.opened();
    };
    socket.onmessage = ({ data }) => {
      if (typeof data !== "string") {
        if (data.byteLength >= BULK_BYTES) this.#quiet = 0;
        return this.#page.drawn(new Uint8Array(data));
      }
      const [kind, detail] = JSON.parse(data);
      if (kind === "heard") this.#answer(detail);
      else if (kind === "saved" || kind === "closed") ending[kind] = detail;
      else this.#page.said(kind, detail);
    };
    socket.onclose = () => this.#closed(ending.closed, ending.saved);
  }

  #answer(number) {
    [this.#heard, this.#quiet, this.#answered] = [number, 0, true];
    if (this.#trouble) this.#page.back();
    this.#trouble = null;
  }

  #beat() {
    this.#quiet++;
    if (!this.#socket) {
      // A hidden tab must not take a seat, or take the game from a tab that is in use.
      if (this.#quiet >= BETWEEN_TRIES[this.#trouble] && !document.hidden) this.#connect();
      return;
    }
    const open = this.#socket.readyState === WebSocket.OPEN;
    if (this.#quiet >= (open && !this.#answered ? GIVEN_UP_ON_STARTING : GIVEN_UP)) this.#closed();
    else if (this.#answered && this.#quiet >= LOST) this.#report("lost");
    else if (open) this.send("beat", this.#pressed);
  }

  #closed(reason, saved) {
    // Keys that follow a goodbye are no move.
    if (reason && !(reason in BETWEEN_TRIES)) this.#heard = this.#pressed;
    this.#report(reason ?? this.#trouble ?? (this.#answered ? "lost" : "unreachable"), saved);
    this.#drop();
  }

  #report(trouble, saved) {
    if (trouble !== this.#trouble) this.#page.down(trouble, saved);
    this.#trouble = trouble;
  }

  #drop() {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    [this.#socket, this.#answered, this.#quiet, this.#early] = [null, false, 0, []];
  }
}
