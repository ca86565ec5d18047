// Makes the terminal, and fits it to the window.

import { tr } from "./language.js";
import { FOR_FINGERS } from "./touch.js";

// DejaVu Sans Mono and its offspring Menlo have every glyph that the game draws.
const FONTS = '"DejaVu Sans Mono", Menlo, "Cascadia Mono", Consolas, "Roboto Mono"';

// Japanese and Chinese share letters but shape them differently, and xterm.js's canvases have no language.
const WIDE_FONTS = {
  ja: ['"Noto Sans CJK JP"', '"Hiragino Sans"', '"Yu Gothic"'],
  "zh-CN": ['"Noto Sans CJK SC"', '"PingFang SC"', '"Microsoft YaHei"'],
};

const fonts = () => [FONTS, ...(WIDE_FONTS[document.documentElement.lang] ?? []), "monospace"].join(", ");

// The columns and rows to aim for, best first, each with the lowest cell, in CSS pixels, that is worth it.
const AIMS = [
  { cols: 170, rows: 48, smallest: 16 },
  { cols: 150, rows: 45, smallest: 16 },
  { cols: 140, rows: 37, smallest: 16 },
  { cols: 110, rows: 30, smallest: 16 },
  { cols: 80, rows: 24, smallest: 16 },
];

// The least that the game needs, for a phone held upright and on its side.
const PHONE_AIMS = [
  { cols: 44, rows: 30 },
  { cols: 80, rows: 20 },
];

// For fingers the keys' row is gone, and cells are these sizes in CSS pixels, so that two rows make a target.
const FINGER_AIMS = [
  { cols: 44, rows: 30 },
  { cols: 80, rows: 19 },
];
const PHONE_CELL = { width: 9, height: 20 };
const TABLET_CELL = { width: 10, height: 22 };
const TABLET_SIDE = 700;

// Letters have room to spare at their sides, so on a phone they may be this much wider than their cell.
const SQUEEZE = 1.06;

// The game draws no more than this.
const [MAX_COLS, MAX_ROWS] = [400, 150];

const options = new URLSearchParams(location.search);

/** `cell` is kept at a cell's size in device pixels, with their `count`, and `fitted` is called when it may have changed. */
export async function openTerminal(element, cell, fitted) {
  const ruler = document.createElement("canvas").getContext("2d");
  await document.fonts.load(`16px ${FONTS}`).catch(() => {});
  const terminal = new xterm.Terminal({
    allowProposedApi: true,
    rescaleOverlappingGlyphs: true,
    scrollback: 0,
  });
  terminal.loadAddon(new xterm.Unicode());
  terminal.unicode.activeVersion = "11";
  terminal.open(element);
  followLanguage(terminal);
  chooseRenderer(terminal);
  let fittedWidth = innerWidth;
  window.onresize = () => {
    // Some browsers shrink the window for the on-screen keyboard.
    if (document.activeElement.id === "field" && innerWidth === fittedWidth) return;
    fittedWidth = innerWidth;
    Object.assign(cell, fit(terminal, ruler));
    fitted();
  };
  Object.assign(cell, fit(terminal, ruler));
  terminal.focus();
  return terminal;
}

export function followLanguage(terminal) {
  terminal.options.fontFamily = fonts();
  // Translators: for a screen reader. It names the place where the game takes the keyboard.
  terminal.textarea.setAttribute("aria-label", tr("Game keys"));
}

/** Either draws blocks and lines itself, so that they meet whatever the font. WebGL is the quicker. */
function chooseRenderer(terminal) {
  const useCanvas = () => terminal.loadAddon(new xterm.Canvas());
  const asked = options.get("renderer");
  if (asked === "canvas" || (asked !== "webgl" && !hasGraphicsCard())) return useCanvas();
  try {
    const webgl = new xterm.Webgl();
    webgl.onContextLoss(() => {
      webgl.dispose();
      useCanvas();
    });
    terminal.loadAddon(webgl);
  } catch {
    useCanvas();
  }
}

function hasGraphicsCard() {
  const probe = document.createElement("canvas").getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  const name = probe?.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL;
  return probe && !(name && /swiftshader|llvmpipe|software/i.test(probe.getParameter(name)));
}

const even = (pixels) => Math.max(2, 2 * Math.floor(pixels / 2));

/** In device pixels. Half blocks meet without a seam only if both sides are even. */
function cellFor({ cols, rows }, width, height) {
  const tallest = even(height / rows);
  const cellWidth = even(Math.min(width / cols, tallest * 0.56));
  return { width: cellWidth, height: even(Math.min(tallest, cellWidth * 2.25)) };
}

function cellForFingers(width, height) {
  const best = Math.min(innerWidth, innerHeight) >= TABLET_SIDE ? TABLET_CELL : PHONE_CELL;
  const [upright, sideways] = FINGER_AIMS.map(({ cols, rows }) => ({
    width: even(Math.min(width / cols, best.width * devicePixelRatio + 0.9)),
    height: even(Math.min(height / rows, best.height * devicePixelRatio + 1.9)),
  }));
  return upright.width * upright.height > sideways.width * sideways.height ? upright : sideways;
}

function chooseCell(width, height) {
  const asked = Number(options.get("fontsize"));
  if (asked >= 6 && asked <= 72) {
    const cellWidth = even(asked * 0.6 * devicePixelRatio + 1);
    return { width: cellWidth, height: cellWidth * 2 };
  }
  if (FOR_FINGERS) return cellForFingers(width, height);
  const aim = AIMS.find((aim) => cellFor(aim, width, height).height >= aim.smallest * devicePixelRatio);
  if (aim) return cellFor(aim, width, height);
  const [upright, sideways] = PHONE_AIMS.map((aim) => cellFor(aim, width, height));
  return upright.width > sideways.width ? upright : sideways;
}

/** A character's box in device pixels, rounded as xterm.js rounds it. */
function measure(ruler, fontSize) {
  ruler.font = `${fontSize}px ${fonts()}`;
  ruler.textBaseline = "ideographic";
  const box = ruler.measureText("W");
  return {
    accentHeight: Math.ceil(ruler.measureText("É").actualBoundingBoxAscent * devicePixelRatio),
    exactWidth: box.width * devicePixelRatio,
    width: Math.floor(box.width * devicePixelRatio),
    height: Math.ceil((box.fontBoundingBoxAscent + box.fontBoundingBoxDescent) * devicePixelRatio),
  };
}

function fit(terminal, ruler) {
  const [width, height] = [innerWidth, innerHeight].map((side) => Math.floor(side * devicePixelRatio));
  const cell = chooseCell(width, height);
  const widest = FOR_FINGERS && cell.width < 8.5 * devicePixelRatio ? cell.width * SQUEEZE : cell.width + 0.1;
  // xterm.js centres the box in the cell, and cuts off an accent that stands out of it.
  const tallest = (box) => Math.max(box.height, 2 * box.accentHeight - box.height);
  const fits = (box) => box.exactWidth <= widest && tallest(box) <= cell.height;
  let fontSize = cell.height / devicePixelRatio;
  while (fontSize > 1 && !fits(measure(ruler, fontSize))) fontSize -= 0.25;
  const character = measure(ruler, fontSize);
  terminal.options.fontSize = fontSize;
  terminal.options.letterSpacing = cell.width - character.width;
  terminal.options.lineHeight = Math.max(1, (cell.height + 0.5) / character.height);
  const cols = Math.min(MAX_COLS, Math.floor(width / cell.width));
  const rows = Math.min(MAX_ROWS, Math.floor(height / cell.height));
  terminal.resize(cols, rows);
  const margin = (spare) => `${Math.floor(spare / 2) / devicePixelRatio}px`;
  terminal.element.style.marginLeft = margin(width - cols * cell.width);
  terminal.element.style.marginTop = margin(height - rows * cell.height);
  return { ...cell, count: cols * rows };
}
