// Turning cells into pixels. A set of cells is a mask with one pixel per cell, scaled up and filled
// with a pattern, so the cost of a frame does not grow with the cave.

/** @typedef {"mineral" | "loose"} Look */
/** @typedef {{mask: HTMLCanvasElement, row: number, col: number}} Piece */

/** @param {number} width @param {number} height */
export function surface(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {Uint8Array} cells @param {number} cols */
export function maskOf(cells, cols) {
  const pen = surface(cols, cells.length / cols);
  const image = pen.createImageData(cols, cells.length / cols);
  const pixels = new Uint32Array(image.data.buffer);
  for (let at = 0; at < cells.length; at++) pixels[at] = -cells[at];
  pen.putImageData(image, 0, 0);
  return pen;
}

/** @param {import("./replay.js").Fall[]} falls @returns {Piece} all of them, where they began */
export function pieceOf(falls) {
  let [top, left, bottom, right] = [Infinity, Infinity, 0, 0];
  for (const { row, col, shape = [] } of falls) {
    [top, bottom] = [Math.min(top, row), Math.max(bottom, row + shape.length)];
    [left, right] = [Math.min(left, col), Math.max(right, col + shape[0].length)];
  }
  const cols = right - left;
  const cells = new Uint8Array((bottom - top) * cols);
  for (const { row, col, shape = [] } of falls) {
    shape.forEach((line, r) => {
      const start = (row - top + r) * cols + col - left;
      for (let c = 0; c < line.length; c++) if (line[c] === "x") cells[start + c] = 1;
    });
  }
  return { mask: maskOf(cells, cols).canvas, row: top, col: left };
}

/**
 * One cell, cut like a gem. Loose ones are also striped, so that colour is not the only sign.
 * @param {Look} look @param {string} colour @param {number} size in whole device pixels
 */
function tile(look, colour, size) {
  const pen = surface(size, size);
  const gap = size < 5 ? 0 : Math.max(1, Math.round(size / 16));
  const side = size - gap;
  pen.translate(Math.floor(gap / 2), Math.floor(gap / 2));
  pen.fillStyle = colour;
  pen.roundRect(0, 0, side, side, size < 10 ? 0 : size / 7);
  pen.fill();
  pen.globalCompositeOperation = "source-atop";
  pen.scale(side, side);
  if (look === "loose") {
    pen.strokeStyle = "#0005";
    pen.lineWidth = size < 10 ? 0.2 : 0.09;
    pen.stroke(new Path2D(size < 10 ? "M0 1 1 0" : "M0 .5 .5 0 M0 1 1 0 M.5 1 1 .5"));
  } else if (size >= 10) {
    pen.fillStyle = "#ffffff30";
    pen.fill(new Path2D("M0 0H1L.76 .24H.24V.76L0 1Z"));
    pen.fillStyle = "#00000026";
    pen.fill(new Path2D("M1 1H0L.24 .76H.76V.24L1 0Z"));
  }
  return pen.canvas;
}

/** Paints pieces at one scale and place. All lengths are in device pixels. */
export class Brush {
  /**
   * @param {Record<Look, string>} colours
   * @param {{cell: number, left: number, top: number, width: number, height: number}} view
   */
  constructor(colours, view) {
    this.view = view;
    this.scratch = surface(view.width, view.height);
    /** @param {Look} look */
    const pattern = (look) =>
      this.scratch.createPattern(tile(look, colours[look], Math.ceil(view.cell)), "repeat");
    this.patterns = { mineral: pattern("mineral"), loose: pattern("loose") };
  }

  /** @param {CanvasRenderingContext2D} pen @param {Piece} piece @param {Look} look */
  paint(pen, { mask, row, col }, look, drop = 0) {
    const { scratch, view } = this;
    const x = Math.round(view.left + col * view.cell);
    const y = Math.round(view.top + (row + drop) * view.cell);
    const [width, height] = [mask.width * view.cell, mask.height * view.cell];
    const [left, top] = [Math.max(0, x), Math.max(0, y)];
    const seenWidth = Math.ceil(Math.min(view.width, x + width)) - left;
    const seenHeight = Math.ceil(Math.min(view.height, y + height)) - top;
    if (seenWidth <= 0 || seenHeight <= 0) return;

    scratch.clearRect(left, top, seenWidth, seenHeight);
    scratch.save();
    scratch.translate(x, y);
    scratch.imageSmoothingEnabled = view.cell < 1;
    scratch.drawImage(mask, 0, 0, width, height);
    scratch.globalCompositeOperation = "source-in";
    scratch.fillStyle = this.patterns[look] ?? "";
    scratch.fillRect(left - x, top - y, seenWidth, seenHeight);
    scratch.restore();
    pen.drawImage(
      scratch.canvas,
      left,
      top,
      seenWidth,
      seenHeight,
      left,
      top,
      seenWidth,
      seenHeight,
    );
  }
}
