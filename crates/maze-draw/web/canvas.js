// Draws a maze, with its levels side by side, on one canvas.

import { place } from "./maze.js";

const GUTTER = { left: 26, top: 16, heading: 16, right: 6 };
const COLOURS = ["ink", "faint", "wall", "floor", "near", "far", "waiting", "route", "card"];

/** The page's colours as red, green and blue.
 * @type {() => Record<string, number[]>} */
const readPalette = () => {
  const probe = document.body.appendChild(document.createElement("span"));
  const entries = COLOURS.map((name) => {
    probe.style.color = `var(--${name})`;
    return [name, (getComputedStyle(probe).color.match(/\d+/g) ?? []).map(Number)];
  });
  probe.remove();
  return Object.fromEntries(entries);
};

export class MazeCanvas {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./maze.js").Maze} maze
   * @param {number} count How many levels it shows at once.
   */
  constructor(canvas, maze, count) {
    this.maze = maze;
    this.count = count;
    /** The first level shown. */
    this.first = 0;
    this.palette = readPalette();
    this.pixels = new ImageData(maze.cols, maze.rows * maze.levels);
    this.bitmap = new OffscreenCanvas(this.pixels.width, this.pixels.height);

    const width = canvas.clientWidth;
    const room = Math.max(260, window.innerHeight - 340);
    // Many small levels have no room for numbers on their axes.
    this.hasAxes = count <= 9;
    this.left = this.hasAxes ? GUTTER.left : GUTTER.right;
    this.top =
      (this.hasAxes ? GUTTER.top : 0) + (maze.names.includes("level") ? GUTTER.heading : 0);
    /** @type {(across: number) => number} */
    const fit = (across) =>
      Math.min(
        (width / across - this.left - GUTTER.right) / maze.cols,
        (room / Math.ceil(count / across) - this.top - 4) / maze.rows,
      );
    this.across = 1;
    for (let across = 2; across <= count; across++) {
      if (fit(across) > fit(this.across)) this.across = across;
    }
    const side = Math.min(64, Math.max(fit(this.across), 0.02));
    this.side = side >= 8 ? Math.floor(side) : side;
    this.pitch = [
      this.left + maze.cols * this.side + GUTTER.right,
      this.top + maze.rows * this.side + 4,
    ];
    this.indent = Math.max(0, Math.floor((width - this.across * this.pitch[0]) / 2));

    const height = Math.min(8000, Math.ceil(Math.ceil(count / this.across) * this.pitch[1]));
    canvas.style.height = `${height}px`;
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.pen.scale(devicePixelRatio, devicePixelRatio);
    this.pen.imageSmoothingEnabled = this.side < 1;
    this.pen.textBaseline = "middle";
    this.pen.lineJoin = "round";
  }

  /** @param {string} name */
  colour(name) {
    return `rgb(${this.palette[name]})`;
  }

  /** @param {number} level */
  corner(level) {
    const slot = level - this.first;
    return [
      this.indent + (slot % this.across) * this.pitch[0] + this.left,
      Math.floor(slot / this.across) * this.pitch[1] + this.top,
    ];
  }

  /** The middle of a cell, or null if its level is not shown.
   * @param {number} cell */
  centre(cell) {
    const { level, row, col } = place(this.maze, cell);
    if (level < this.first || level >= this.first + this.count) return null;
    const [left, top] = this.corner(level);
    return { x: left + (col + 0.5) * this.side, y: top + (row + 0.5) * this.side, level };
  }

  /** @param {number} x
   * @param {number} y */
  cellAt(x, y) {
    const { rows, cols } = this.maze;
    for (let level = this.first; level < this.first + this.count; level++) {
      const [left, top] = this.corner(level);
      const [col, row] = [x - left, y - top].map((offset) => Math.floor(offset / this.side));
      if (col >= 0 && col < cols && row >= 0 && row < rows)
        return (level * rows + row) * cols + col;
    }
    return null;
  }

  /** Colours a cell for the next `drawFloor`, a `share` of the way from one colour to another.
   * @param {number} cell
   * @param {number[]} from */
  fill(cell, from, to = from, share = 0) {
    for (let part = 0; part < 3; part++) {
      this.pixels.data[4 * cell + part] = from[part] + (to[part] - from[part]) * share;
    }
    this.pixels.data[4 * cell + 3] = 255;
  }

  /** Starts a new picture with the cells' colours, the walls and the axes. */
  drawFloor() {
    const { pen, maze, side } = this;
    const [width, height] = [maze.cols * side, maze.rows * side];
    this.bitmap.getContext("2d")?.putImageData(this.pixels, 0, 0);
    pen.clearRect(0, 0, pen.canvas.clientWidth, pen.canvas.clientHeight);
    for (let level = this.first; level < this.first + this.count; level++) {
      pen.save();
      pen.translate(this.corner(level)[0], this.corner(level)[1]);
      pen.drawImage(this.bitmap, 0, level * maze.rows, maze.cols, maze.rows, 0, 0, width, height);
      this.drawLabels(level);
      pen.strokeStyle = this.colour("wall");
      pen.globalAlpha = 0.2;
      pen.lineWidth = 1;
      if (side >= 10) this.drawEdges(() => 3);
      pen.globalAlpha = 1;
      pen.lineWidth = maze.thin ? Math.max(1, side / 10) : 1;
      if (maze.thin) this.drawEdges((cell) => Number(maze.cells[cell]));
      pen.strokeRect(0, 0, width, height);
      pen.restore();
    }
  }

  /** @param {(cell: number) => number} sides 1 for a line above the cell, plus 2 for its left. */
  drawEdges(sides) {
    const { pen, maze, side } = this;
    pen.lineCap = "square";
    pen.beginPath();
    for (let cell = 0; cell < maze.rows * maze.cols; cell++) {
      const { row, col } = place(maze, cell);
      for (const [bit, dx, dy] of [
        [1, side, 0],
        [2, 0, side],
      ]) {
        if (!(sides(cell) & bit)) continue;
        pen.moveTo(col * side, row * side);
        pen.lineTo(col * side + dx, row * side + dy);
      }
    }
    pen.stroke();
  }

  /** @param {number} level */
  drawLabels(level) {
    const { pen, maze, side } = this;
    pen.font = "11px system-ui, sans-serif";
    pen.fillStyle = this.colour("faint");
    pen.textAlign = "left";
    if (maze.names.includes("level")) {
      const name = this.pitch[0] > 50 ? "level " : "";
      pen.fillText(`${name}${level + maze.origin}`, 0, 9 - this.top);
    }
    if (!this.hasAxes) return;
    const step = [1, 2, 5, 10, 20, 50, 100, 1000].find((cells) => cells * side >= 24) ?? 1e4;
    for (let at = 0; at < Math.max(maze.rows, maze.cols); at++) {
      if ((at + maze.origin) % step !== 0) continue;
      pen.textAlign = "center";
      if (at < maze.cols) pen.fillText(String(at + maze.origin), (at + 0.5) * side, -9);
      pen.textAlign = "right";
      if (at < maze.rows) pen.fillText(String(at + maze.origin), -6, (at + 0.5) * side);
    }
  }

  /** A line through `cells`, with a triangle where it leaves a level.
   * @param {number[]} cells
   * @param {string} colour
   * @param {number} weight The line's share of a cell's side. */
  drawWay(cells, colour, weight, dashed = false) {
    const { pen, side } = this;
    const [line, stairs] = [new Path2D(), new Path2D()];
    const reach = Math.max(2.5, side * 0.22);
    let last = -1;
    cells.forEach((cell, index) => {
      const at = this.centre(cell);
      if (at) line[at.level === last ? "lineTo" : "moveTo"](at.x, at.y);
      last = at?.level ?? -1;
      const climb = at ? place(this.maze, cells[index + 1] ?? cell).level - at.level : 0;
      if (!at || !climb || side < 4) return;
      stairs.moveTo(at.x, at.y - climb * reach);
      for (const [dx, dy] of [
        [1, 0.7],
        [-1, 0.7],
        [0, -1],
      ]) {
        stairs.lineTo(at.x + dx * reach, at.y + climb * dy * reach);
      }
    });
    pen.strokeStyle = this.colour(colour);
    pen.fillStyle = this.colour("card");
    pen.lineWidth = Math.max(weight * 14, side * weight);
    pen.setLineDash(dashed ? [4, 3] : []);
    pen.stroke(line);
    pen.setLineDash([]);
    pen.lineWidth = Math.min(2, side / 6);
    pen.fill(stairs);
    pen.stroke(stairs);
  }

  /** @param {number} cell */
  drawOutline(cell) {
    const at = this.centre(cell);
    if (!at) return;
    const size = Math.max(7, this.side * 0.86);
    this.pen.strokeStyle = this.colour("ink");
    this.pen.lineWidth = Math.max(2, this.side / 14);
    this.pen.strokeRect(at.x - size / 2, at.y - size / 2, size, size);
  }

  /** @param {number} cell
   * @param {"S" | "E"} letter */
  drawBadge(cell, letter) {
    const { pen } = this;
    const at = this.centre(cell);
    if (!at) return;
    const radius = Math.max(6.5, this.side * 0.26);
    const [ground, ink] = letter === "S" ? ["card", "ink"] : ["route", "card"];
    pen.beginPath();
    pen.arc(at.x, at.y, radius, 0, 2 * Math.PI);
    pen.fillStyle = this.colour(ground);
    pen.fill();
    pen.lineWidth = 1.5;
    pen.strokeStyle = pen.fillStyle = this.colour(ink);
    pen.stroke();
    pen.font = `bold ${radius * 1.25}px system-ui, sans-serif`;
    pen.textAlign = "center";
    pen.fillText(letter, at.x, at.y + radius * 0.08);
  }

  /** @param {Map<number, number>} numbers What to print in the corner of each cell. */
  drawNumbers(numbers) {
    const size = Math.min(13, Math.max(8, this.side * 0.28));
    this.pen.font = `${size}px system-ui, sans-serif`;
    this.pen.textAlign = "left";
    this.pen.fillStyle = this.colour("ink");
    const inset = this.side * (0.1 - 0.5);
    for (const [cell, number] of numbers) {
      const at = this.centre(cell);
      if (at) this.pen.fillText(String(number), at.x + inset, at.y + inset + size / 2);
    }
  }
}
