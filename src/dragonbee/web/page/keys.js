// Shares the keyboard between the game and the browser.

const BROWSER_KEYS = new Set(["F5", "F11", "F12"]);
const GAME_CONTROLS = new Set(["KeyC", "KeyL", "KeyQ", "KeyZ"]);

export function shareKeys(terminal) {
  terminal.attachCustomKeyEventHandler((event) => {
    // Windows reports AltGr as Ctrl with Alt.
    if (!event.ctrlKey || event.altKey) return !BROWSER_KEYS.has(event.key);
    const place = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
    return GAME_CONTROLS.has(place) && !event.shiftKey;
  });
}
