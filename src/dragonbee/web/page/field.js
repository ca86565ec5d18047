// The browser's own text field, laid over the game's. It alone brings up the on-screen keyboard, and
// with it come pasting, dictation and other scripts.

import { tr } from "./language.js";

export class Field {
  #input = Object.assign(document.createElement("input"), {
    id: "field",
    hidden: true,
    autocomplete: "off",
    enterKeyHint: "done",
    spellcheck: false,
  });
  #terminal;
  #id = null;

  constructor(terminal, send) {
    this.#terminal = terminal;
    const input = this.#input;
    input.oninput = () => send("retyped", input.value);
    // What is there is a suggestion, which typing replaces.
    input.onfocus = () => input.select();
    input.onkeydown = ({ key, isComposing }) => {
      if (isComposing || (key !== "Enter" && key !== "Escape")) return;
      if (key === "Enter") send("retyped", input.value);
      send("stdin", key === "Enter" ? "\r" : "\x1b");
      setTimeout(() => terminal.focus());
    };
    terminal.textarea.inputMode = "none";
    terminal.element.parentElement.append(input);
  }

  get typing() {
    return document.activeElement === this.#input;
  }

  /** `field` is from the game, or is missing if none is on show. */
  show(field) {
    const input = this.#input;
    const another = field?.id !== this.#id;
    if (another && this.typing) this.#terminal.focus();
    this.#id = field?.id;
    input.hidden = !field;
    if (!field) return;
    input.setAttribute("aria-label", tr("Text field"));
    const screen = this.#terminal.element.querySelector(".xterm-screen").getBoundingClientRect();
    const [width, height] = [screen.width / this.#terminal.cols, screen.height / this.#terminal.rows];
    const [x, y, columns] = field.box;
    Object.assign(input.style, {
      left: `${screen.left + x * width}px`,
      top: `${screen.top + (y - 0.5) * height}px`,
      width: `${columns * width}px`,
      height: `${2 * height}px`,
      color: field.ink,
      background: field.paper,
      fontFamily: this.#terminal.options.fontFamily,
    });
    Object.assign(input, { placeholder: field.hint, maxLength: field.limit });
    // The game's copy lags behind the typing.
    if (!this.typing) input.value = field.text;
    if (another && field.wanted) input.focus();
  }
}
