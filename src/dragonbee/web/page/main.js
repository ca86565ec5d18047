// Joins the terminal, the sound and the gamepads to the game.

import { Card } from "./card.js";
import { Field } from "./field.js";
import { shareKeys } from "./keys.js";
import { FONTLESS, takeUp } from "./language.js";
import { Link } from "./link.js";
import { matchMargin } from "./margin.js";
import { watchPads } from "./pads.js";
import { pictureCell, showPictures } from "./pictures.js";
import { SharePanel } from "./share.js";
import { Slide } from "./slide.js";
import { Sound } from "./sound.js";
import { speak } from "./speech.js";
import { followLanguage, openTerminal } from "./terminal.js";
import { FOR_FINGERS, watchFingers } from "./touch.js";

// The server refuses longer messages, and no field in the game takes as much.
const MAX_PASTE = 2000;

// Ends any code that was cut short, and clears the text and the pictures.
const FRESH_START = "\x18\x1b[0m\x1b[2J\x1b]7799;\x1b\\";
// What the terminal sends with no press: the mouse's moves and releases, focus, and answers.
const NO_PRESS = /^\x1b\[(<35;\d+;\d+M|<[\d;]+m|[IO]$|\?)/;

const cell = {};
const terminal = await openTerminal(document.getElementById("terminal"), cell, () => link.send("cell", cellText()));
const slide = new Slide(terminal, cell);
const field = FOR_FINGERS ? new Field(terminal, press) : null;
const repaintMargin = matchMargin(terminal);
showPictures(terminal, cell, (canvas, places) => {
  slide.painted();
  repaintMargin(canvas, places);
});
shareKeys(terminal);
const sound = new Sound();
const share = new SharePanel(() => link.send("shared"));
const card = new Card(() => {
  card.show("starting");
  link.start();
});

let hasFrame = false;
let music = null;

const link = new Link({
  address,
  opened() {
    [hasFrame, music] = [false, null];
    terminal.write(FRESH_START);
    forgetPads();
    offerToFingers({});
  },
  drawn(bytes) {
    terminal.write(bytes);
    // The first few writes only set modes.
    if (!hasFrame && bytes.length > 100) {
      hasFrame = true;
      forgetRace();
      uncover();
    }
  },
  said(kind, detail) {
    if (kind === "language") {
      takeUp(detail);
      followLanguage(terminal);
    }
    if (kind === "shown?") terminal.write("", () => link.send("shown"));
    if (kind === "speak") speak(detail);
    if (kind === "touchables") offerToFingers(detail);
    if (kind === "effect") sound.effect(detail);
    if (kind === "music") sound.music((music = detail));
  },
  back() {
    if (hasFrame) uncover();
    if (music) sound.music(music);
  },
  down(reason, saved) {
    sound.music({ tune: null, gain: 0 });
    stopFingers();
    share.show();
    card.show(reason, saved);
  },
});

function address() {
  const address = new URL("ws", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  address.search = new URLSearchParams({
    width: terminal.cols,
    height: terminal.rows,
    cell: cellText(),
    touch: FOR_FINGERS ? "on" : "",
    page: location.origin + location.pathname,
    race: (new URLSearchParams(location.search).get("race") ?? "").slice(0, MAX_PASTE),
    languages: navigator.languages,
    fontless: FONTLESS,
    zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    offset: -new Date().getTimezoneOffset(),
  });
  return address;
}

function cellText() {
  const { width, height } = pictureCell(cell);
  return new URLSearchParams(location.search).get("graphics") === "off" ? "" : `${width}x${height}`;
}

// A reload goes on with the race, and must not start it again.
function forgetRace() {
  const here = new URL(location.href);
  here.searchParams.delete("race");
  history.replaceState(null, "", here);
}

function uncover() {
  card.hide();
  terminal.focus();
}

function press(kind, detail) {
  if (!card.shown) link.press(kind, detail);
}

function offerToFingers(touchables) {
  slide.told(touchables.picture);
  field?.show(touchables.field);
  share.show(touchables.share);
}

function shortened(paste) {
  const end = "\x1b[201~";
  return paste.slice(0, MAX_PASTE) + (paste.endsWith(end) ? end : "");
}

terminal.onData((keys) => {
  if (NO_PRESS.test(keys)) link.send("stdin", keys);
  else press("stdin", keys.length > MAX_PASTE ? shortened(keys) : keys);
});
const stopFingers = watchFingers(terminal, slide, (kind, detail) => {
  if (field?.typing && kind === "tap") terminal.focus();
  sound.wake();
  press(kind, detail);
});
terminal.onResize(({ cols, rows }) => link.send("resize", { width: cols, height: rows }));
document.addEventListener("visibilitychange", () => document.hidden && link.send("hidden"));
addEventListener("click", () => card.shown || share.shown || field?.typing || terminal.focus());
const forgetPads = watchPads(
  (report, pressed) => (pressed ? link.press("pad", report) : link.send("pad", report)),
  () => (card.shown ? card.press() : sound.wake()),
  () => card.shown,
);
link.start();

// For the browser's console, and for tests.
window.dragonbee = { terminal, sound, slide };
