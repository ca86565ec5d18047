// Moves a copy of the board under the fingers. The game draws it afresh only once they lift, since a
// whole picture is too much to send for every step.

// If no new picture comes, the board was already as far as it goes.
const PATIENCE_MILLISECONDS = 2500;

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export class Slide {
  /** From the game: its `box`, the `slack` to the left, top, right and bottom, in cells, and its `scales`. */
  picture = null;
  #cell;
  #frame = Object.assign(document.createElement("div"), { id: "slide", hidden: true });
  #copy = this.#frame.appendChild(document.createElement("canvas"));
  #moved = null;
  #timer = null;

  /** `cell` is a cell's size in device pixels. */
  constructor(terminal, cell) {
    this.#cell = cell;
    terminal.element.querySelector(".xterm-screen").append(this.#frame);
  }

  holds(x, y) {
    const [left, top, width, height] = this.picture?.box ?? [0, 0, 0, 0];
    return x >= left && x < left + width && y >= top && y < top + height;
  }

  /** `from` is in cells, and the distances are in CSS pixels. */
  move(from, across, down, scale) {
    const { box, slack, scales } = this.picture;
    const [width, height] = [this.#cell.width / devicePixelRatio, this.#cell.height / devicePixelRatio];
    let [columns, rows] = [across / width, down / height];
    if (scale === 1) [columns, rows] = [clamp(columns, -slack[2], slack[0]), clamp(rows, -slack[3], slack[1])];
    scale = clamp(scale, ...scales);
    if (!this.#moved && !columns && !rows && scale === 1) return;
    if (this.#frame.hidden) this.#show(width, height);
    this.#moved = [columns, rows, scale];
    this.#copy.style.transformOrigin = `${(from[0] - box[0]) * width}px ${(from[1] - box[1]) * height}px`;
    this.#copy.style.transform = `translate(${columns * width}px, ${rows * height}px) scale(${scale})`;
  }

  /** The columns, rows and scale that it was moved by, if it was. */
  letGo() {
    const moved = this.#moved;
    this.#moved = null;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.settle(), PATIENCE_MILLISECONDS);
    return moved;
  }

  /** The game has caught up. */
  settle() {
    if (!this.#moved) this.#frame.hidden = true;
  }

  #show(width, height) {
    const { box, paper } = this.picture;
    const [x, y, columns, rows] = box;
    const part = box.map((cells, index) => cells * (index % 2 ? this.#cell.height : this.#cell.width));
    Object.assign(this.#copy, { width: part[2], height: part[3] });
    this.#copy.getContext("2d").drawImage(document.getElementById("pictures"), ...part, 0, 0, part[2], part[3]);
    Object.assign(this.#frame.style, {
      left: `${x * width}px`,
      top: `${y * height}px`,
      width: `${columns * width}px`,
      height: `${rows * height}px`,
      background: `rgb(${paper})`,
    });
    this.#frame.hidden = false;
  }
}
