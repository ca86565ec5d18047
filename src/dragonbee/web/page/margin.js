// Paints the sliver around the cells, and the browser's own bars, like the middle of the game's left edge.

/** Returns a function to call when the pictures have changed. */
export function matchMargin(terminal) {
  const dropper = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  let pictured = null;

  function paint() {
    const cell = terminal.buffer.active.getLine(terminal.rows >> 1)?.getCell(0);
    // A cell under a picture is not written again, so its own colour may be an earlier theme's.
    const colour = pictured ?? (cell?.isBgRGB() ? cell.getBgColor() : 0);
    const hex = `#${colour.toString(16).padStart(6, "0")}`;
    const bars = document.querySelector("meta[name=theme-color]");
    if (bars.content !== hex) bars.content = document.documentElement.style.background = hex;
  }

  terminal.onRender(paint);
  return (canvas, places) => {
    const y = Math.floor((((terminal.rows >> 1) + 0.5) * canvas.height) / terminal.rows);
    if (places.length && !places.some(([left, top, , height]) => !left && top <= y && y < top + height)) return;
    dropper.clearRect(0, 0, 1, 1);
    dropper.drawImage(canvas, 0, y, 1, 1, 0, 0, 1, 1);
    const [red, green, blue, alpha] = dropper.getImageData(0, 0, 1, 1).data;
    pictured = alpha === 255 ? (red << 16) | (green << 8) | blue : null;
    paint();
  };
}
