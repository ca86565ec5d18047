// Turns a dragging finger into the mouse wheel, which every list and the board understand.

// In CSS pixels. A finger that moves less is tapping.
const NOTCH = 24;
const [UP, DOWN, LEFT, RIGHT] = [64, 65, 66, 67];

export function scrollByDragging(terminal, send) {
  const screen = terminal.element.querySelector(".xterm-screen");
  let last, place;

  screen.addEventListener("touchstart", ({ touches: [finger] }) => {
    const box = screen.getBoundingClientRect();
    const column = Math.ceil(((finger.clientX - box.left) / box.width) * terminal.cols);
    const row = Math.ceil(((finger.clientY - box.top) / box.height) * terminal.rows);
    [last, place] = [finger, `${Math.max(column, 1)};${Math.max(row, 1)}`];
  });

  screen.addEventListener("touchmove", (event) => {
    event.stopPropagation();
    const [finger] = event.touches;
    const [across, down] = [finger.clientX - last.clientX, finger.clientY - last.clientY];
    if (event.touches.length > 1 || Math.hypot(across, down) < NOTCH) return;
    const sideways = Math.abs(across) > Math.abs(down);
    const wheel = sideways ? (across > 0 ? LEFT : RIGHT) : down > 0 ? UP : DOWN;
    last = finger;
    send(`\x1b[<${wheel};${place}M`);
  });
}
