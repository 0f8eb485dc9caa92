// All that is drawn besides minerals: the cave's back wall, its heights, sticks and signs.

/** @typedef {{row: number, col: number}} Cell */

/** Each in a unit square. */
const CIRCLE = "M.08 .5a.42 .42 0 1 0 .84 0a.42 .42 0 1 0-.84 0";
const SIGNS = {
  cursor: "M0 0H1V1H0Z",
  hit: "M.28 .28 .72 .72M.72 .28 .28 .72",
  burst: "M.5 0V-.2M.5 1V1.2M0 .5H-.2M1 .5H1.2M.1 .1 0 0M.9 .9 1 1M.9 .1 1 0M.1 .9 0 1",
  extra: `${CIRCLE}M.3 .5H.7M.5 .3V.7`,
  missing: `${CIRCLE}M.3 .5H.7`,
};
const LABEL_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

export class Marks {
  /** @param {import("./stage.js").Stage} stage */
  constructor(stage) {
    this.stage = stage;
  }

  /** @param {CanvasRenderingContext2D} pen */
  wall(pen) {
    const { stage } = this;
    const { cell, left, top, height } = stage.view;
    const [across, down] = [stage.cols * cell, stage.rows * cell];
    pen.fillStyle = stage.colour("cave");
    pen.fillRect(left, top, across, down);
    pen.fillStyle = stage.colour("stripe");
    for (let y = top + down - 2 * cell; cell >= 5 && y >= top; y -= 2 * cell) {
      if (y > -cell && y < height) pen.fillRect(left, y, across, cell);
    }
    pen.fillStyle = stage.colour("muted");
    pen.fillRect(left, top + down + devicePixelRatio, across, 4 * devicePixelRatio);
  }

  /** They stay in view when the cave scrolls. */
  heights() {
    const { pen, rows, cols, view } = this.stage;
    const gutter = this.stage.gutter * devicePixelRatio;
    const every = LABEL_STEPS.find((step) => step * view.cell >= 15 * devicePixelRatio) ?? 2000;
    const right = Math.min(view.left + cols * view.cell, view.width - gutter);
    pen.font = `${11 * devicePixelRatio}px system-ui, sans-serif`;
    [pen.textAlign, pen.textBaseline] = ["center", "middle"];
    pen.fillStyle = this.stage.colour("muted");
    for (const x of [Math.max(view.left - gutter, 0), right]) {
      pen.clearRect(x, 0, gutter, view.height);
      for (let height = every; height <= rows; height += every) {
        pen.fillText(String(height), x + gutter / 2, this.#y(rows - height));
      }
    }
  }

  /**
   * A dotted line along a row, between two column edges.
   * @param {number} row @param {number} start @param {number} end @param {string} colour
   */
  path(row, start, end, colour) {
    const { pen } = this.stage;
    pen.setLineDash([0, 6 * devicePixelRatio]);
    this.#stroke(
      `M${this.#x(start)} ${this.#y(row)}H${this.#x(end)}`,
      colour,
      2 * devicePixelRatio,
    );
    pen.setLineDash([]);
  }

  /**
   * @param {number} row @param {number} col of its tip in flight, or of its tail when aiming
   * @param {string} from @param {boolean} aiming
   */
  stick(row, col, from, aiming) {
    const unit = (from === "left" ? 7 : -7) * devicePixelRatio;
    const tip = `M${this.#x(col) + (aiming ? 4 * unit : 0)} ${this.#y(row)}`;
    const figure = `${tip}h${-4 * unit}${tip}l${-unit} ${-unit}${tip}l${-unit} ${unit}`;
    this.#stroke(figure, aiming ? "ink" : "hit", 3 * devicePixelRatio);
  }

  /**
   * Large enough to see, however small the cell is.
   * @param {Cell} cell @param {keyof typeof SIGNS} name
   */
  sign({ row, col }, name, growth = 1) {
    const { pen, view } = this.stage;
    const size = Math.max(view.cell, 12 * devicePixelRatio) * growth;
    const [x, y] = [this.#x(col + 0.5), this.#y(row)];
    if (x < -size || y < -size || x > view.width + size || y > view.height + size) return;
    pen.setTransform(size, 0, 0, size, x - size / 2, y - size / 2);
    this.#stroke(SIGNS[name], "cave", 0.22);
    this.#stroke(SIGNS[name], name === "cursor" ? "ink" : "hit", 0.11);
    pen.resetTransform();
  }

  /** @param {number} col */
  #x(col) {
    return this.stage.view.left + col * this.stage.view.cell;
  }

  /** The middle of a row. @param {number} row */
  #y(row) {
    return this.stage.view.top + (row + 0.5) * this.stage.view.cell;
  }

  /** @param {string} figure @param {string} colour @param {number} width */
  #stroke(figure, colour, width) {
    const { pen } = this.stage;
    [pen.strokeStyle, pen.lineWidth, pen.lineCap] = [this.stage.colour(colour), width, "round"];
    pen.stroke(new Path2D(figure));
  }
}
