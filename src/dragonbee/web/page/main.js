// Joins the terminal, the sound and the gamepads to the game's websocket.

import { watchPads } from "./pads.js";
import { showPictures } from "./pictures.js";
import { Sound } from "./sound.js";
import { openTerminal } from "./terminal.js";

const NEWS = {
  quit: "Thanks for playing. Your games are saved.",
  moved: "Your game has moved to another tab.",
  idle: "You were away for a while, so your game was saved and closed.",
  full: "Sorry, the house is full just now. Please try again in a little while.",
  stopped: "The server has stopped. Your games are saved.",
  failed: "Sorry, the game stopped unexpectedly. It was saved after your last move.",
  lost: "The connection was lost. Your game was saved after your last move.",
};

// The server refuses longer messages, and no field in the game takes as much.
const MAX_PASTE = 200;

const card = document.getElementById("card");
const again = document.getElementById("again");
const cell = {};
const terminal = await openTerminal(document.getElementById("terminal"), cell, () => send("cell", cellText()));
showPictures(terminal, cell);
const sound = new Sound();

const address = new URL(`ws?width=${terminal.cols}&height=${terminal.rows}`, location.href);
address.searchParams.set("cell", cellText());
address.protocol = address.protocol.replace("http", "ws");
const socket = new WebSocket(address);
socket.binaryType = "arraybuffer";

const early = [];
let reason = null;

function cellText() {
  return new URLSearchParams(location.search).get("graphics") === "off" ? "" : `${cell.width}x${cell.height}`;
}

function send(...message) {
  if (socket.readyState === WebSocket.CONNECTING) early.push(message);
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

socket.onopen = () => early.forEach((message) => send(...message));

socket.onmessage = ({ data }) => {
  if (typeof data !== "string") {
    terminal.write(new Uint8Array(data));
    // The first few writes only set modes.
    if (data.byteLength > 100) card.hidden = true;
    return;
  }
  const [kind, detail] = JSON.parse(data);
  if (kind === "effect") sound.effect(detail);
  if (kind === "music") sound.music(detail);
  if (kind === "closed") reason = detail;
};

socket.onclose = () => {
  sound.music({ tune: null, gain: 0 });
  document.getElementById("news").textContent = NEWS[reason ?? "lost"];
  again.textContent = reason === "moved" ? "Play here" : "Play";
  card.hidden = again.hidden = false;
  again.focus();
};

again.onclick = () => location.reload();
terminal.onData((keys) => send("stdin", keys.length > MAX_PASTE ? shortened(keys) : keys));
terminal.onResize(({ cols, rows }) => send("resize", { width: cols, height: rows }));
document.addEventListener("visibilitychange", () => document.hidden && send("hidden"));
addEventListener("click", () => card.hidden && terminal.focus());
watchPads(
  (...report) => send("pad", report),
  () => (again.hidden ? sound.wake() : again.click()),
);

function shortened(paste) {
  const end = "\x1b[201~";
  return paste.slice(0, MAX_PASTE) + (paste.endsWith(end) ? end : "");
}

// For the browser's console, and for tests.
window.dragonbee = { terminal, sound };
