// The browser's own panel for a game's link. Safari copies and shares only inside a click's own handler.

import { tr } from "./language.js";

const panel = document.getElementById("share");
const text = panel.querySelector("textarea");
const outcome = panel.querySelector("output");
const [send, copy, done] = panel.querySelectorAll("button");

// A finger that tapped Share twice has not seen the panel yet.
const DOUBLE_TAP_MILLISECONDS = 400;

export class SharePanel {
  #since = 0;

  /** `leave` asks the game to close it. */
  constructor(leave) {
    send.hidden = !navigator.share;
    send.onclick = () => navigator.share({ text: text.value }).catch(sharingFailed);
    copy.onclick = copyText;
    done.onclick = () => performance.now() - this.#since > DOUBLE_TAP_MILLISECONDS && panel.close();
    panel.onclose = () => text.value && !panel.open && leave();
  }

  get shown() {
    return panel.open;
  }

  /** `share` is from the game, or is missing if there is nothing to share. */
  show(share) {
    text.value = share?.text ?? "";
    if (!share) return panel.close();
    for (const [name, colour] of Object.entries(share.colours)) panel.style.setProperty(`--${name}`, colour);
    if (panel.open) return;
    panel.querySelector("h2").textContent = tr("Share");
    text.setAttribute("aria-label", tr("The message"));
    // Translators: a button that hands the message to another app.
    send.textContent = tr("Send…");
    // Translators: a verb: to the clipboard.
    copy.textContent = tr("Copy");
    done.textContent = tr("Done");
    outcome.value = tr("Send this to a friend, who can race you on the same deal.");
    this.#since = performance.now();
    panel.showModal();
    (send.hidden ? copy : send).focus();
    // The words come first, and the link after them.
    text.setSelectionRange(0, 0);
    text.scrollTop = 0;
  }
}

function sharingFailed(error) {
  if (error.name !== "AbortError") outcome.value = tr("It could not be shared from here. Copy it instead.");
}

async function copyText() {
  try {
    await navigator.clipboard.writeText(text.value);
    outcome.value = tr("Copied.");
  } catch {
    // Over plain HTTP there is only the old way.
    text.focus();
    text.setSelectionRange(0, text.value.length);
    outcome.value = document.execCommand("copy") ? tr("Copied.") : tr("The text is selected. Use your browser's Copy.");
  }
}
