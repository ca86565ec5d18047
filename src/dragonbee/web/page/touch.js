// Fingers: taps, drags and pinches, which go to the game in cells. The game's half is web/touch.py.

const asked = new URLSearchParams(location.search).get("touch");
/** Whether to lay the game out for fingers. Gestures work either way. */
export const FOR_FINGERS = asked ? asked === "on" : matchMedia("(pointer: coarse)").matches;

// In CSS pixels. A finger that moves less is tapping.
const SLOP = 12;
// A list that is flung slows by this share each millisecond, down to the least speed, in pixels a millisecond.
const [FRICTION, LEAST_SPEED] = [0.004, 0.15];

/** `picture` is a `Slide`. Returns a function that stops whatever is moving. */
export function watchFingers(terminal, picture, send) {
  const screen = terminal.element.querySelector(".xterm-screen");
  const surface = terminal.element.parentElement;
  let gesture = null;
  let fling = null;

  function inCells(x, y) {
    const box = screen.getBoundingClientRect();
    return [((x - box.left) / box.width) * terminal.cols, ((y - box.top) / box.height) * terminal.rows];
  }

  /** Sends the whole cells that a list has been moved by, and keeps the fraction for later. */
  function scroll(moving, x, y) {
    const cells = inCells(moving.start.x + x, moving.start.y + y);
    const steps = cells.map((now, axis) => Math.round(now - moving.from[axis] - moving.sent[axis]));
    moving.sent = moving.sent.map((sent, axis) => sent + steps[axis]);
    if (steps.some(Boolean)) send("drag", [...moving.from, ...steps, 1]);
  }

  function coast(moving, before) {
    fling = requestAnimationFrame(() => {
      const now = performance.now();
      moving.y += moving.speed * (now - before);
      moving.speed *= Math.exp(-FRICTION * (now - before));
      scroll(moving, moving.x, moving.y);
      fling = null;
      if (Math.abs(moving.speed) > LEAST_SPEED) coast(moving, now);
    });
  }

  function stop() {
    cancelAnimationFrame(fling);
    fling = gesture = null;
  }

  function begin(event) {
    // A touch that stops a flung list chooses nothing in it.
    const moved = event.touches.length > 1 || fling !== null;
    if (gesture?.moved) finish(gesture, event.touches.length);
    stop();
    const start = grip(event.touches);
    const from = inCells(start.x, start.y);
    gesture = { start, from, moved, x: 0, y: 0, scale: 1, sent: [0, 0], speed: 0, at: event.timeStamp };
  }

  function move(event) {
    if (!gesture) return;
    const { x, y, spread } = grip(event.touches);
    const [across, down] = [x - gesture.start.x, y - gesture.start.y];
    gesture.moved ||= Math.hypot(across, down) > SLOP;
    if (!gesture.moved) return;
    const speed = (down - gesture.y) / Math.max(event.timeStamp - gesture.at, 8);
    Object.assign(gesture, { x: across, y: down, scale: spread / gesture.start.spread, speed, at: event.timeStamp });
    if (picture.holds(...gesture.from)) picture.move(gesture.from, across, down, gesture.scale);
    else if (event.touches.length === 1) scroll(gesture, across, down);
  }

  function finish(ended, fingers) {
    const slid = picture.letGo();
    if (slid) send("drag", [...ended.from, ...slid]);
    else if (picture.holds(...ended.from)) return;
    else if (ended.scale !== 1) send("drag", [...ended.from, 0, 0, ended.scale]);
    else if (!fingers && Math.abs(ended.speed) > LEAST_SPEED) {
      coast(ended, performance.now());
    }
  }

  function end(event) {
    const ended = gesture;
    gesture = null;
    if (!ended) return;
    // A finger that rested before it lifted flings nothing.
    if (event.timeStamp - ended.at > 80) ended.speed = 0;
    if (ended.moved) finish(ended, event.touches.length);
    else if (event.type === "touchend") send("tap", ended.from);
  }

  for (const [type, handle] of Object.entries({ touchstart: begin, touchmove: move, touchend: end, touchcancel: end })) {
    const listener = (event) => {
      if (event.target.id === "field") return;
      // Neither xterm.js nor the browser may make a click or a scroll of it as well.
      if (event.cancelable) event.preventDefault();
      event.stopPropagation();
      handle(event);
    };
    surface.addEventListener(type, listener, { capture: true, passive: false });
  }
  return stop;
}

/** The middle of one or two fingers, and how far apart they are. */
function grip([first, second = first]) {
  return {
    x: (first.clientX + second.clientX) / 2,
    y: (first.clientY + second.clientY) / 2,
    spread: Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY) || 1,
  };
}
