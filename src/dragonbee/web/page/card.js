// The card that hides the board whenever there is no game to play, and says why.

import { later, tr } from "./language.js";

const TRYING = later("This page will keep trying.");

// What happened, whether to say what became of the games, and what comes next.
const NEWS = {
  starting: [later("Laying out the tiles…")],
  quit: [later("Thanks for playing."), true],
  moved: [later("Your game has moved to another tab."), true],
  idle: [later("You were away for a while, so your game was closed."), true],
  failed: [later("Sorry, the game stopped unexpectedly."), true],
  stopped: [later("The server has stopped."), true, TRYING],
  full: [later("Sorry, the house is full just now."), false, TRYING],
  lost: [later("The connection is lost, so the clock has stopped."), false, TRYING],
  unreachable: [later("The server cannot be reached."), false, TRYING],
};

const SAVED = {
  yes: later("Your games are saved."),
  no: later("Your last moves could not be saved."),
  never: later("The server had no room to keep your games."),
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
    document.getElementById("news").textContent = words.filter(Boolean).map(tr).join(" ");
    again.textContent = reason === "moved" ? tr("Play here") : tr("Play");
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
