// Moves a copy of the board under the fingers. The game draws it afresh only once they lift, since a
// whole picture is too much to send for every step.

import { pictureCell } from "./pictures.js";

// The game's sizes go in steps, and a smaller pinch than this would reach none.
const LEAST_PINCH = 1.13;
// In case no new picture comes.
const PATIENCE_MILLISECONDS = 3000;

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export class Slide {
  /** From the game: its `box`, the `slack` to the left, top, right and bottom, in cells, and its `scales`. */
  picture = null;
  #cell;
  #frame = Object.assign(document.createElement("div"), { id: "slide", hidden: true });
  #copy = this.#frame.appendChild(document.createElement("canvas"));
  #moved = null;
  #timer = null;
  #answered = false;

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
    const { box, scales } = this.picture;
    const [width, height] = [this.#cell.width / devicePixelRatio, this.#cell.height / devicePixelRatio];
    scale = clamp(scale, ...scales);
    const [columns, rows] = scale === 1 ? this.#bounded(across / width, down / height) : [across / width, down / height];
    if (!this.#moved && !columns && !rows && scale === 1) return;
    if (this.#frame.hidden) this.#show(width, height);
    this.#moved = [columns, rows, scale];
    this.#copy.style.transformOrigin = `${(from[0] - box[0]) * width}px ${(from[1] - box[1]) * height}px`;
    this.#copy.style.transform = `translate(${columns * width}px, ${rows * height}px) scale(${scale})`;
  }

  /** The columns, rows and scale that it was moved by, if it was. */
  letGo() {
    if (!this.#moved) return null;
    let [columns, rows, scale] = this.#moved;
    if (Math.max(scale, 1 / scale) < LEAST_PINCH) [columns, rows, scale] = [...this.#bounded(columns, rows), 1];
    [columns, rows, this.#moved, this.#answered] = [Math.round(columns), Math.round(rows), null, false];
    const changed = columns || rows || scale !== 1;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#hide(), changed ? PATIENCE_MILLISECONDS : 0);
    return changed ? [columns, rows, scale] : null;
  }

  /** The game says where the board lies just before it sends the picture. */
  told(picture) {
    [this.picture, this.#answered] = [picture, true];
    if (!picture) [this.#moved, this.#frame.hidden] = [null, true];
  }

  painted() {
    if (this.#answered) this.#hide();
  }

  #hide() {
    if (!this.#moved) this.#frame.hidden = true;
  }

  #bounded(columns, rows) {
    const [left, top, right, bottom] = this.picture.slack;
    return [clamp(columns, -right, left), clamp(rows, -bottom, top)];
  }

  #show(width, height) {
    const { box, paper } = this.picture;
    const [x, y, columns, rows] = box;
    const cell = pictureCell(this.#cell);
    const part = box.map((cells, index) => cells * (index % 2 ? cell.height : cell.width));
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
