// Real pixels, on a canvas over the text. It is clear wherever the game wants text to show.

// Also in graphics/page.py.
const OSC = 7799;

/** `cell` is a cell's size in device pixels. `painted` is told what share of the canvas was redrawn. */
export function showPictures(terminal, cell, painted) {
  const canvas = document.createElement("canvas");
  canvas.id = "pictures";
  terminal.element.querySelector(".xterm-screen").append(canvas);
  const pen = canvas.getContext("2d");

  async function decoded(patch) {
    const [x, y, columns, rows, data] = patch.split(",");
    const { width, height } = cell;
    const bytes = Uint8Array.from(atob(data), (char) => char.charCodeAt(0));
    const image = data ? await createImageBitmap(new Blob([bytes])) : null;
    return { image, place: [x * width, y * height, columns * width, rows * height] };
  }

  // The terminal waits for the promise, so the text that follows cannot overtake its picture.
  terminal.parser.registerOscHandler(OSC, async (patches) => {
    const ready = await Promise.all(patches.split(";").filter(Boolean).map(decoded));
    const [width, height] = [terminal.cols * cell.width, terminal.rows * cell.height];
    if (!patches || canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      canvas.style.width = `${width / devicePixelRatio}px`;
    }
    for (const { image, place } of ready) {
      pen.clearRect(...place);
      if (image) pen.drawImage(image, ...place);
      image?.close();
    }
    painted(patches ? ready.reduce((area, { place }) => area + place[2] * place[3], 0) / (width * height) : 1);
    return true;
  });
}
