// Paints the sliver around the cells, and the browser's own bars, like most of the game's left edge.

/** Returns a function to call when the pictures have changed. */
export function matchMargin(terminal) {
  const dropper = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  /** Four bytes for each row. */
  let pictured = [];

  function colourOf(row) {
    // A cell under a picture is not written again, so its own colour may be an earlier theme's.
    const [red, green, blue, alpha] = pictured.slice(4 * row, 4 * row + 4);
    if (alpha === 255) return (red << 16) | (green << 8) | blue;
    const cell = terminal.buffer.active.getLine(row)?.getCell(0);
    return cell?.isBgRGB() ? cell.getBgColor() : 0;
  }

  function paint() {
    const edge = Array.from({ length: terminal.rows }, (_, row) => colourOf(row));
    const hex = `#${commonest(edge).toString(16).padStart(6, "0")}`;
    const bars = document.querySelector("meta[name=theme-color]");
    if (bars.content !== hex) bars.content = document.documentElement.style.background = hex;
  }

  terminal.onRender(paint);
  return (canvas, places) => {
    if (places.length && places.every(([left]) => left)) return;
    Object.assign(dropper.canvas, { width: 1, height: terminal.rows });
    dropper.imageSmoothingEnabled = false;
    dropper.drawImage(canvas, 0, 0, 1, canvas.height, 0, 0, 1, terminal.rows);
    pictured = dropper.getImageData(0, 0, 1, terminal.rows).data;
    paint();
  };
}

function commonest(values) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, each) => (each[1] > best[1] ? each : best))[0];
}
