// The live region, through which a screen reader hears the game.

// A reader may still be working through the last few.
const KEPT = 5;

const region = document.getElementById("speech");

export function speak(words) {
  region.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (region.childElementCount > KEPT) region.firstElementChild.remove();
}
