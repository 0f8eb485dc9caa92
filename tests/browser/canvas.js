// Functions that run in the page, of either browser, to read its canvas.

/** Rows of x for a resting mineral, s for a striped one, d for a dotted, l for a lined, and dots. */
export async function readPicture() {
  const { viewport: view } = await import("/web/app.js");
  const { width, height } = view.canvas;
  const { data } = view.canvas.getContext("2d").getImageData(0, 0, width, height);
  const symbolAt = (x, y) => {
    const [red, green, blue] = data.subarray(4 * (Math.floor(y) * width + Math.floor(x)));
    if (blue - red > 60 && green - red > 60) return "x";
    if (blue - green > 55) return "d";
    if (green - blue > 70) return red > green ? "s" : "l";
    return ".";
  };
  // Marks cover parts of a cell, so look at several.
  const spots = [0.15, 0.32, 0.5, 0.68, 0.85].flatMap((x) => [0.15, 0.32, 0.5].map((y) => [x, y]));
  const read = (row, col) =>
    spots
      .map(([x, y]) => symbolAt(view.x(col + x), view.y(row + y)))
      .find((seen) => seen !== ".") ?? ".";
  return Array.from({ length: view.rows }, (_, row) =>
    Array.from({ length: view.cols }, (_, col) => read(row, col)).join(""),
  );
}

/** Where in the window the middle of a cell is. It need not be in the cave. */
export async function locate([row, col]) {
  const { viewport: view } = await import("/web/app.js");
  const { x, y } = view.canvas.getBoundingClientRect();
  return [x + view.x(col + 0.5) / devicePixelRatio, y + view.y(row + 0.5) / devicePixelRatio];
}

/** Whether a cell is both in the cave's frame and in the window. */
export async function isVisible([row, col]) {
  const { viewport: view } = await import("/web/app.js");
  const y = view.canvas.getBoundingClientRect().y + view.y(row + 0.5) / devicePixelRatio;
  return view.shows({ row, col }) && y > 0 && y < innerHeight;
}

/** The cells whose pixel at (x, y), as parts of a cell, has that colour of the style sheet. */
export async function cellsMarked([x, y, name]) {
  const { viewport: view } = await import("/web/app.js");
  const wanted = getComputedStyle(document.body).getPropertyValue(`--${name}`);
  const pen = view.canvas.getContext("2d");
  const cells = [];
  for (let row = 0; row < view.rows; row++) {
    for (let col = 0; col < view.cols; col++) {
      const [red, green, blue] = pen.getImageData(view.x(col + x), view.y(row + y), 1, 1).data;
      if ((red << 16) + (green << 8) + blue === parseInt(wanted.slice(1), 16))
        cells.push([row, col]);
    }
  }
  return cells;
}

/** The first of these cells whose middle is in the cave's frame. */
export async function firstInView(cells) {
  const { viewport: view } = await import("/web/app.js");
  view.layOut();
  const { left, top, right, bottom } = view.frame;
  return cells.find(([row, col]) => {
    const [x, y] = [view.x(col + 0.5), view.y(row + 0.5)];
    return x > left + 2 && x < right - 2 && y > top + 2 && y < bottom - 2;
  });
}
