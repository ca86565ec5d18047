// The card that hides the board whenever there is no game to play, and says why.

const TRYING = "This page will keep trying.";

// What happened, whether to say what became of the games, and what comes next.
const NEWS = {
  starting: ["Laying out the tiles…"],
  quit: ["Thanks for playing.", true],
  moved: ["Your game has moved to another tab.", true],
  idle: ["You were away for a while, so your game was closed.", true],
  failed: ["Sorry, the game stopped unexpectedly.", true],
  stopped: ["The server has stopped.", true, TRYING],
  full: ["Sorry, the house is full just now.", false, TRYING],
  lost: ["The connection is lost, so the clock has stopped.", false, TRYING],
  unreachable: ["The server cannot be reached.", false, TRYING],
};

const SAVED = {
  yes: "Your games are saved.",
  no: "Your last moves could not be saved.",
  never: "The server had no room to keep your games.",
};

// A player who is still firing has not read the card yet.
const READING_MILLISECONDS = 1000;

const card = document.getElementById("card");
const again = document.getElementById("again");

export class Card {
  #timer = null;
  #since = 0;

  constructor(play) {
    again.onclick = play;
  }

  get shown() {
    return !card.hidden;
  }

  show(reason, saved) {
    const [what, tellsOfSaving, next] = NEWS[reason];
    const words = [what, tellsOfSaving && SAVED[saved], next];
    document.getElementById("news").textContent = words.filter(Boolean).join(" ");
    again.textContent = reason === "moved" ? "Play here" : "Play";
    again.hidden = Boolean(next) || reason === "starting";
    card.hidden = false;
    card.focus();
    clearTimeout(this.#timer);
    // Bad news waits for a click, or for Tab.
    if (reason !== "failed" && saved !== "no") this.#timer = setTimeout(() => again.focus(), READING_MILLISECONDS);
    this.#since = performance.now();
  }

  hide() {
    clearTimeout(this.#timer);
    card.hidden = again.hidden = true;
  }

  /** For a gamepad, which can neither click nor Tab. */
  press() {
    if (!again.hidden && performance.now() - this.#since > 2 * READING_MILLISECONDS) again.click();
  }
}
