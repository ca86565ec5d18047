// Real pixels, on a canvas over the text. It is clear wherever the game wants text to show.

// Also in devices/outlets/page.py.
const OSC = 7799;
const MOST_PIXELS = 2_400_000;

// More pixels than this to a CSS pixel are not seen, and at 3 there would be over twice as many to send.
const FINEST = 2;

/** A cell's size in the pictures, from its size in device pixels. A vast window gets coarser ones. */
export function pictureCell({ width, height, count }) {
  const share = Math.min(FINEST / devicePixelRatio, 1);
  const fine = { width: Math.round(width * share), height: Math.round(height * share) };
  const bound = Math.min(Math.sqrt(MOST_PIXELS / (count * fine.width * fine.height)), 1);
  return { width: Math.floor(fine.width * bound), height: Math.floor(fine.height * bound) };
}

/** `cell` is a cell's size in device pixels. `painted` is told of each change. */
export function showPictures(terminal, cell, painted) {
  const canvas = document.createElement("canvas");
  canvas.id = "pictures";
  terminal.element.querySelector(".xterm-screen").append(canvas);
  const pen = canvas.getContext("2d");

  async function decoded(patch) {
    const [x, y, columns, rows, data] = patch.split(",");
    const { width, height } = pictureCell(cell);
    const bytes = Uint8Array.from(atob(data), (char) => char.charCodeAt(0));
    const image = data ? await createImageBitmap(new Blob([bytes])) : null;
    return { image, place: [x * width, y * height, columns * width, rows * height] };
  }

  // The terminal waits for the promise, so the text that follows cannot overtake its picture.
  terminal.parser.registerOscHandler(OSC, async (patches) => {
    const ready = await Promise.all(patches.split(";").filter(Boolean).map(decoded));
    const drawn = pictureCell(cell);
    const [width, height] = [terminal.cols * drawn.width, terminal.rows * drawn.height];
    if (!patches || canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    canvas.style.width = `${(terminal.cols * cell.width) / devicePixelRatio}px`;
    canvas.style.height = `${(terminal.rows * cell.height) / devicePixelRatio}px`;
    for (const { image, place } of ready) {
      pen.clearRect(...place);
      if (image) pen.drawImage(image, ...place);
      image?.close();
    }
    painted(canvas, ready.map(({ place }) => place));
    return true;
  });
}
