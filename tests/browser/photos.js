// Pictures for the browser tests and the benchmark, drawn by the browser itself.

/**
 * @typedef {object} Photo
 * @property {string} board Its digits row by row, 0 for an empty cell: 81, 36 or none.
 * @property {number} [width]
 * @property {number} [height]
 * @property {number} [turn] In radians.
 * @property {boolean} [clear] Ink on nothing, in place of paper on a table.
 * @property {number} [grain] How far noise moves a pixel's value.
 * @property {string} [type]
 */

/**
 * Runs in the page. The board is in the middle, and its side is 70% of the picture's shorter one.
 * @param {Photo} photo
 * @returns {string} The file, in base 64.
 */
function draw({ board, width = 1200, height = 900, turn = 0, clear = false, grain = 0, type = "image/png" }) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  const [size, side] = [Math.sqrt(board.length), 0.7 * Math.min(width, height)];
  const light = pen.createLinearGradient(0, 0, width, height);
  light.addColorStop(0, "#f1ede2");
  light.addColorStop(1, "#c4bfb2");
  pen.fillStyle = clear ? "transparent" : "#6b5138";
  pen.fillRect(0, 0, width, height);
  pen.fillStyle = clear ? "transparent" : light;
  pen.fillRect(0.04 * width, 0.03 * height, 0.92 * width, 0.94 * height);

  pen.translate(width / 2, height / 2);
  pen.rotate(turn);
  pen.translate(-side / 2, -side / 2);
  pen.fillStyle = "#1c1c20";
  const cell = side / size;
  for (let line = 0; size > 0 && line <= size; line++) {
    const weight = (/** @type {number} */ box) => side / (line % box ? 450 : 150);
    pen.fillRect(line * cell - weight(3) / 2, 0, weight(3), side);
    pen.fillRect(0, line * cell - weight(size / 3) / 2, side, weight(size / 3));
  }
  Object.assign(pen, { font: `${0.66 * cell}px sans-serif`, textAlign: "center" });
  for (const [index, digit] of [...board].entries()) {
    if (digit !== "0") pen.fillText(digit, ((index % size) + 0.5) * cell, (Math.floor(index / size) + 0.74) * cell);
  }

  if (grain > 0) {
    const pixels = pen.getImageData(0, 0, width, height);
    for (let at = 0, seed = 1; at < pixels.data.length; at += 4) {
      seed = Math.imul(seed, 1664525) + 1013904223;
      for (let channel = 0; channel < 3; channel++) pixels.data[at + channel] += (grain * (seed >> 24)) / 128;
    }
    pen.putImageData(pixels, 0, 0);
  }
  return canvas.toDataURL(type, 0.92).split(",")[1];
}

/** @type {(page: import("@playwright/test").Page, photo: Photo) => Promise<Buffer>} */
export const photograph = async (page, photo) => Buffer.from(await page.evaluate(draw, photo), "base64");
