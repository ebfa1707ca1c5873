// How each kind of mark is drawn on the grids of one tiling. picture.js decides what to draw.

import { gridName, stateAt } from "./maze.js";

/**
 * @typedef {import("./replay.js").Arrival} Arrival
 * @typedef {{x: number, y: number}} Point
 */

/** A number is not printed with a font of fewer pixels than this. */
const LEAST_FONT = 9;
const LARGEST_FONT = 22;
/** The width of a digit, as a share of the font's size. */
const DIGIT_WIDTH = 0.64;
/** Browsers refuse a much longer bitmap, and no screen could show all of its cells. */
const LONGEST_BITMAP = 4096;
/** The sides of a cell that may have a line, as `Case.cells` numbers them. */
const ABOVE = 1;
const LEFT = 2;

// Each shape has its centre at 0,0. Most reach about 1 from there, and point to the east.
const RING = new Path2D("M1 0A1 1 0 0 1 -1 0A1 1 0 0 1 1 0");
const CROSS = new Path2D("M-1 -1L1 1M-1 1L1 -1");
const TRIANGLE = new Path2D("M1 0L-0.5 0.866L-0.5 -0.866z");
/** Its notch tells which way it points, as a plain triangle would not. */
const ARROWHEAD = new Path2D("M1.1 0L-0.9 0.8L-0.4 0L-0.9 -0.8z");
/** They keep to two corners of a cell whose side is 1, which leaves the middle clear for a number. */
const STRIPES = new Path2D(
  [0.06, 0.22, 0.38].map((at) => `M-0.5 -${at}L-${at} -0.5M${at} 0.5L0.5 ${at}`).join(""),
);

/** Adds a shape to a path, enlarged by `size` and turned clockwise by `degrees`.
 * @type {(path: Path2D, shape: Path2D, centre: Point, size: number, degrees?: number) => void} */
const addShape = (path, shape, { x, y }, size, degrees = 0) =>
  path.addPath(shape, new DOMMatrix().translate(x, y).rotate(degrees).scale(size));

/** The angle of each direction, clockwise from the east. Up a level is drawn like north.
 * @type {Record<string, number>} */
const DEGREES = { E: 0, S: 90, W: 180, N: 270, U: 270, D: 90 };

/** @type {(direction: string) => boolean} */
const changesLevel = (direction) => direction === "U" || direction === "D";

/** @type {(arrival: Arrival) => boolean} */
const staysInGrid = ({ direction, crosses }) => !crosses && !changesLevel(direction);

export class Painter {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {import("./layout.js").Tiling} tiling
   * @param {import("./colours.js").Palette} palette
   * @param {Uint8ClampedArray} colours The colour of each state, as `cellColours` gives them.
   */
  constructor(pen, tiling, palette, colours) {
    this.pen = pen;
    this.tiling = tiling;
    this.maze = tiling.maze;
    this.side = tiling.side;
    this.palette = palette;
    this.colours = colours;
  }

  /** @param {string} name */
  colour(name) {
    return `rgb(${this.palette[name]})`;
  }

  /** @param {Path2D} path
   * @param {string} colour
   * @param {number} width
   * @param {number[]} dashes */
  stroke(path, colour, width, dashes = []) {
    const { pen } = this;
    pen.strokeStyle = this.colour(colour);
    pen.lineWidth = width;
    pen.setLineDash(dashes);
    pen.stroke(path);
  }

  /** @param {Path2D} path
   * @param {string} colour */
  fill(path, colour) {
    this.pen.fillStyle = this.colour(colour);
    this.pen.fill(path);
  }

  /** Sets how the next texts look.
   * @param {string} font Its weight and its size, as CSS writes them.
   * @param {string} colour */
  useFont(font, colour) {
    const { pen } = this;
    pen.font = `${font} system-ui, sans-serif`;
    pen.fillStyle = this.colour(colour);
    pen.textAlign = "center";
  }

  /** Calls `draw` for each grid, with the canvas's origin at the top left of that grid.
   * @param {(grid: number) => void} draw */
  inEachGrid(draw) {
    for (const [grid, { x, y }] of this.tiling.corners) {
      this.pen.save();
      this.pen.translate(x, y);
      draw(grid);
      this.pen.restore();
    }
  }

  /** Draws the cells in their colours, and the lines and walls between them. */
  drawFloor() {
    const { pen, maze, side } = this;
    // Each grid is drawn as a bitmap with a pixel for each cell, which is then enlarged.
    const width = Math.min(maze.cols, LONGEST_BITMAP);
    const height = Math.min(maze.rows, LONGEST_BITMAP);
    const image = new ImageData(width, height);
    const bitmap = new OffscreenCanvas(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    const colours = new Uint32Array(this.colours.buffer);
    const frame = new Path2D(`M0 0H${maze.cols * side}V${maze.rows * side}H0z`);
    pen.imageSmoothingEnabled = side < 1;
    this.inEachGrid((grid) => {
      for (let at = 0; at < pixels.length; at++) {
        const row = Math.floor((Math.floor(at / width) * maze.rows) / height);
        const col = Math.floor(((at % width) * maze.cols) / width);
        pixels[at] = colours[stateAt(maze, grid, row, col)];
      }
      bitmap.getContext("2d")?.putImageData(image, 0, 0);
      pen.drawImage(bitmap, 0, 0, maze.cols * side, maze.rows * side);
      pen.lineCap = "square";
      if (side >= 10) {
        const ruling = this.edges(() => ABOVE + LEFT);
        pen.globalAlpha = 0.2;
        this.stroke(ruling, "wall", 1);
        pen.globalAlpha = 1;
      }
      const wallWidth = maze.thin ? Math.max(1, side / 10) : 1;
      if (maze.thin) {
        const walls = this.edges((cell) => Number(maze.cells[cell]));
        this.stroke(walls, "wall", wallWidth);
      }
      this.stroke(frame, "wall", wallWidth);
    });
  }

  /** @param {(cell: number) => number} sides Gives the sum of the sides of a cell that have a line. */
  edges(sides) {
    const { maze, side } = this;
    const path = new Path2D();
    for (let cell = 0; cell < maze.rows * maze.cols; cell++) {
      const x = (cell % maze.cols) * side;
      const y = Math.floor(cell / maze.cols) * side;
      path.moveTo(x + side, y);
      if (sides(cell) & ABOVE) path.lineTo(x, y);
      else path.moveTo(x, y);
      if (sides(cell) & LEFT) path.lineTo(x, y + side);
    }
    return path;
  }

  /** Draws each grid's heading, and the numbers of its rows and columns. */
  drawAxes() {
    const { pen, maze, side } = this;
    const step = [1, 2, 5, 10, 20, 50, 100, 1e3, 1e4].find((cells) => cells * side >= 22) ?? 1e5;
    this.inEachGrid((grid) => {
      this.drawLabel(gridName(maze, grid), "ink", -27, 13);
      this.useFont("12px", "faint");
      for (let at = 0; at < Math.max(maze.rows, maze.cols); at++) {
        if ((at + maze.origin) % step !== 0) continue;
        const label = String(at + maze.origin);
        const middle = (at + 0.5) * side;
        pen.textAlign = "center";
        if (at < maze.cols) pen.fillText(label, middle, -10);
        pen.textAlign = "right";
        if (at < maze.rows) pen.fillText(label, -6, middle);
      }
    });
  }

  /** Numbers the small pictures of a strip, and frames those that are also drawn large.
   * @param {import("./layout.js").Tiling} large */
  drawStripLabels(large) {
    const { maze, side } = this;
    this.inEachGrid((grid) => {
      const isLarge = large.corners.has(grid);
      const frame = new Path2D(`M-1 -1H${maze.cols * side + 1}V${maze.rows * side + 1}H-1z`);
      this.drawLabel(String((grid % maze.levels) + maze.origin), isLarge ? "ink" : "faint", -7, 10);
      if (isLarge) this.stroke(frame, "ink", 3);
    });
  }

  /** Writes above a grid, and squeezes the text if it would run into the next grid.
   * @param {string} text
   * @param {string} colour
   * @param {number} y
   * @param {number} size */
  drawLabel(text, colour, y, size) {
    const { pen, tiling } = this;
    this.useFont(`600 ${size}px`, colour);
    pen.textAlign = "left";
    if (text) pen.fillText(text, 0, y, tiling.gridWidth - tiling.gutter.left);
  }

  /** A path that has `shape` on the cell of each state.
   * @param {Path2D} shape
   * @param {number[]} states
   * @param {number} size */
  shapesOn(shape, states, size) {
    const path = new Path2D();
    for (const centre of this.centres(states)) addShape(path, shape, centre, size);
    return path;
  }

  /** @param {number} state
   * @param {string} colour
   * @param {number[]} [dashes] */
  drawRing(state, colour, dashes) {
    const ring = this.shapesOn(RING, [state], Math.max(4, this.side * 0.43));
    this.stroke(ring, colour, Math.max(2, this.side / 18), dashes);
  }

  /** Draws a spot on each state's cell, which shows however small the cell is.
   * @param {number[]} states
   * @param {string} colour */
  drawSpots(states, colour) {
    const path = new Path2D();
    for (const { x, y } of this.centres(states)) path.rect(x - 2, y - 2, 4, 4);
    this.fill(path, colour);
  }

  /** Stripes each state's cell, so that a wall still looks like one after it has been entered.
   * @param {number[]} states */
  drawStripes(states) {
    this.stroke(this.shapesOn(STRIPES, states, this.side), "wall", this.side / 16);
  }

  /** @param {number[]} states */
  drawCrosses(states) {
    const crosses = this.shapesOn(CROSS, states, this.side * 0.2);
    this.stroke(crosses, "route", Math.max(1, this.side / 16));
  }

  /** The middles of those states that are in this tiling. @param {number[]} states */
  centres(states) {
    return states.map((state) => this.tiling.centre(state)).filter((at) => at !== null);
  }

  /** Draws a small arrow on the edge between each arrival and its parent.
   * @param {Arrival[]} arrivals
   * @param {string} colour
   * @param {"back" | "forward"} sense Whether the arrows point to the parents or away from them. */
  drawArrows(arrivals, colour, sense) {
    const { tiling, side } = this;
    const [size, turn] = sense === "back" ? [0.13, 180] : [0.18, 0];
    const path = new Path2D();
    for (const arrival of arrivals.filter(staysInGrid)) {
      const to = tiling.centre(arrival.state);
      const from = arrival.parent && tiling.centre(arrival.parent.state);
      if (!to || !from) continue;
      const edge = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      addShape(path, ARROWHEAD, edge, side * size, DEGREES[arrival.direction] + turn);
    }
    this.fill(path, colour);
  }

  /** Draws a way as a line. The line breaks where the way leaves its grid.
   * @param {Arrival[]} way
   * @param {string} colour
   * @param {number} width
   * @param {number[]} [dashes] */
  drawWay(way, colour, width, dashes) {
    const path = new Path2D();
    for (const arrival of way) {
      const at = this.tiling.centre(arrival.state);
      if (!at) continue;
      // On a path that is still empty, `lineTo` only sets where the line begins.
      if (staysInGrid(arrival)) path.lineTo(at.x, at.y);
      else path.moveTo(at.x, at.y);
    }
    this.stroke(path, colour, width, dashes);
  }

  /** Draws a dashed arrow for each of the arrivals that came from another layer. It runs below the
   * middles of its cells, so that it misses their numbers.
   * @param {Arrival[]} arrivals
   * @param {string} colour */
  drawCrossings(arrivals, colour) {
    const { tiling, side } = this;
    for (const { state, parent } of arrivals.filter(({ crosses }) => crosses)) {
      const to = tiling.centre(state);
      const from = parent && tiling.centre(parent.state);
      if (!to || !from) continue;
      const isLeftward = to.x < from.x;
      const inset = side * (isLeftward ? -0.25 : 0.25);
      const middle = (from.x + to.x) / 2;
      const y = from.y + side * 0.3;
      const tip = { x: to.x - inset, y: to.y + side * 0.3 };
      const curve = new Path2D();
      curve.moveTo(from.x + inset, y);
      curve.bezierCurveTo(middle, y, middle, tip.y, tip.x, tip.y);
      const head = new Path2D();
      addShape(head, ARROWHEAD, tip, Math.max(5, side * 0.16), isLeftward ? 180 : 0);
      this.stroke(curve, "card", 4.5);
      this.stroke(curve, colour, 2.5, [6, 3]);
      this.stroke(head, "card", 2);
      this.fill(head, colour);
    }
  }

  /** Marks where a way leaves a level with a triangle, and where it arrives on one with a ring.
   * @param {Arrival[]} way
   * @param {string} colour
   * @param {Set<number>} taken The states whose middle is in use. */
  drawStairs(way, colour, taken) {
    const { tiling, side } = this;
    const reach = Math.max(side * 0.18, Math.min(6, side * 0.45));
    const path = new Path2D();
    way.forEach(({ state, direction }, index) => {
      const onward = way[index + 1]?.direction;
      const at = (changesLevel(onward) || changesLevel(direction)) && tiling.centre(state);
      if (!at || !onward) return;
      const aside = taken.has(state) ? Math.max(8, side * 0.32) : 0;
      const centre = { x: at.x + aside, y: at.y - aside };
      if (changesLevel(onward)) addShape(path, TRIANGLE, centre, reach, DEGREES[onward]);
      else addShape(path, RING, centre, reach * 0.65);
    });
    this.fill(path, "card");
    this.stroke(path, colour, Math.min(2, reach / 3));
  }

  /** Draws a start or a goal as a disc. It stands in the cell's corner if there is a number too.
   * @param {number} state
   * @param {{letter: string, paper: string, ink: string}} look
   * @param {boolean} hasNumber */
  drawBadge(state, { letter, paper, ink }, hasNumber) {
    const { pen, side } = this;
    const at = this.tiling.centre(state);
    if (!at) return;
    const radius = Math.max(letter ? 7 : 2, side * (hasNumber ? 0.19 : 0.3));
    const aside = hasNumber ? Math.max(side * 0.33, radius + side * 0.14) : 0;
    const x = at.x - aside;
    const y = at.y - aside;
    const disc = new Path2D();
    disc.arc(x, y, radius, 0, 2 * Math.PI);
    this.fill(disc, paper);
    this.stroke(disc, ink, 1.5);
    this.useFont(`bold ${radius * 1.3}px`, ink);
    if (letter) pen.fillText(letter, x, y + radius * 0.08);
  }

  /** The size of the font in which numbers up to `largest` fit in a cell, or 0 if none is readable.
   * @param {number} largest */
  fontFor(largest) {
    const fitting = (this.side * 0.8) / (DIGIT_WIDTH * String(largest).length);
    const size = Math.floor(Math.min(LARGEST_FONT, this.side * 0.55, fitting));
    return size >= LEAST_FONT ? size : 0;
  }

  /** Prints a number in the middle of each state's cell.
   * @param {Map<number, number>} numbers
   * @param {number} size */
  drawNumbers(numbers, size) {
    const { pen } = this;
    this.useFont(`${size}px`, "ink");
    for (const [state, number] of numbers) {
      const at = this.tiling.centre(state);
      if (!at) continue;
      // A patch of the cell's own colour keeps the lines that cross the cell out of the number.
      const width = size * DIGIT_WIDTH * String(number).length;
      pen.fillStyle = `rgb(${this.colours.subarray(4 * state, 4 * state + 3)})`;
      pen.fillRect(at.x - width / 2, at.y - size / 2, width, size);
      pen.fillStyle = this.colour("ink");
      pen.fillText(String(number), at.x, at.y + size * 0.06);
    }
  }
}
