// The live region, through which a screen reader hears the game.

// Old lines go all at once. Orca reads the whole region again if one goes as another comes.
const MOST_KEPT = 100;

// Of lines that come close together, Chromium announces only one. So what follows closely is joined.
const GATHERING_MILLISECONDS = 80;
const GAP_MILLISECONDS = 300;

const region = document.getElementById("speech");
const waiting = [];
let spokenAt = 0;

export function speak(words) {
  if (waiting.push(words) > 1) return;
  setTimeout(addLine, Math.max(GATHERING_MILLISECONDS, spokenAt + GAP_MILLISECONDS - performance.now()));
}

function addLine() {
  if (region.childElementCount >= MOST_KEPT) region.replaceChildren();
  region.append(Object.assign(document.createElement("p"), { textContent: waiting.splice(0).join(" ") }));
  spokenAt = performance.now();
}
