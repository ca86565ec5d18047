// The page's own words, in the visitor's language. The server names the first, and the game any change.

import LANGUAGES from "./words.js";

const ENGLISH = "en";

// No font has a letter for this code, so it measures as the box of a missing one.
const UNASSIGNED = "\u0378";

const root = document.documentElement;
const ruler = document.createElement("canvas").getContext("2d");
ruler.font = "100px monospace";

/** The codes of the languages that this browser has no font for. */
export const FONTLESS = Object.values(LANGUAGES)
  .filter(({ sample }) => sample.match(/(?![a-z])\p{L}/giu)?.some(isMissing))
  .map(({ code }) => code);

/** Marks a constant for the catalogues. Whoever shows it calls `tr`. */
export const later = (message) => message;

export const tr = (message) => LANGUAGES[root.lang].words[message] ?? message;

export function takeUp(code) {
  const tag = code.replaceAll("_", "-");
  root.lang = tag in LANGUAGES && !FONTLESS.includes(LANGUAGES[tag].code) ? tag : ENGLISH;
}

/** By size, since Firefox writes each letter's number in its box, and some browsers blur a canvas's pixels. */
function isMissing(letter) {
  const [size, box] = [letter, UNASSIGNED].map((each) => ruler.measureText(each));
  const sides = ["Left", "Right", "Ascent", "Descent"].map((side) => `actualBoundingBox${side}`);
  return ["width", ...sides].every((measure) => size[measure] === box[measure]);
}

takeUp(root.lang);
const news = document.getElementById("news");
news.textContent = tr(news.dataset.message);
news.classList.remove("unchecked");
