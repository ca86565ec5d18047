// Reports the Gamepad API's pads as evdev events: [type, code, value], and only what has changed.

const KEY = 1;
const AXIS = 3;
const BTN_TRIGGER = 0x120;
const MAX_NUMBERED_BUTTONS = 16;

// In the order of the standard mapping: faces, shoulders, triggers, select, start, sticks, d-pad, home.
const STANDARD_BUTTONS = [
  0x130, 0x131, 0x134, 0x133, 0x136, 0x137, 0x138, 0x139, 0x13a, 0x13b, 0x13d, 0x13e, 0x220, 0x221, 0x222,
  0x223, 0x13c,
];

// Coarse enough that a resting stick's jitter is not sent.
const AXIS_STEPS = 16;

// A timer, because a press can be shorter than the gap between frames on a slow machine.
const POLL_MILLISECONDS = 12;

function read(pad) {
  const standard = pad.mapping === "standard";
  const buttons = pad.buttons
    .slice(0, standard ? STANDARD_BUTTONS.length : MAX_NUMBERED_BUTTONS)
    .map((button, index) => [KEY, standard ? STANDARD_BUTTONS[index] : BTN_TRIGGER + index, +button.pressed]);
  const axes = pad.axes
    .slice(0, 2)
    .map((lean, index) => [AXIS, index, Math.trunc((Math.round(lean * AXIS_STEPS) / AXIS_STEPS) * 32767)]);
  return [...buttons, ...axes];
}

/** Returns a function that has every pad announced afresh, as a new game needs. */
export function watchPads(report, onPress, isCovered) {
  // For each pad, the last values sent, or null while the page is not in front.
  const known = new Map();
  let timer = null;

  function poll() {
    const pads = [...navigator.getGamepads()].filter((pad) => pad?.connected);
    for (const index of known.keys()) {
      if (!pads.some((pad) => pad.index === index)) {
        known.delete(index);
        report(["disconnect", index]);
      }
    }
    pads.forEach(follow);
    if (!pads.length) {
      clearInterval(timer);
      timer = null;
    }
  }

  function follow(pad) {
    const events = read(pad);
    if (!known.has(pad.index)) {
      const name = pad.id.replace(/\s*\(.*Vendor.*\)$/, "").slice(0, 60);
      report(["connect", pad.index, name, pad.mapping === "standard" ? null : pad.buttons.length]);
      // A browser shows a pad only once a button is pressed, and that press is not meant for the game.
      known.set(pad.index, events);
    }
    const before = known.get(pad.index);
    if (document.hidden || !document.hasFocus()) {
      if (before) report(["release", pad.index]);
      known.set(pad.index, null);
      return;
    }
    const changes = before ? events.filter((event, index) => event[2] !== before[index]?.[2]) : [];
    known.set(pad.index, events);
    const pressed = changes.some(([type, , value]) => type === KEY && value);
    if (changes.length && isCovered()) report(["release", pad.index]);
    else if (changes.length) report(["events", pad.index, changes], pressed);
    if (pressed) onPress();
  }

  function start() {
    timer ??= setInterval(poll, POLL_MILLISECONDS);
  }

  addEventListener("gamepadconnected", start);
  if (navigator.getGamepads) start();
  return () => known.clear();
}
