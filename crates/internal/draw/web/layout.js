// Where the grids go on a canvas.
//
// If all the levels fit at a size that is easy to read, they stand side by side. If not, one level
// is drawn large, and the others are small pictures in a strip. The sizes never depend on which
// level is the large one, so nothing moves when it changes.

import { gridName, place, stateAt } from "./maze.js";

/**
 * @typedef {import("./maze.js").Maze} Maze
 * @typedef {{left: number, top: number, right: number, bottom: number}} Gutter
 */

/** A cell whose side has this many pixels is easy to read. */
const CLEAR_SIDE = 24;
/** Grids that stand side by side are not wrapped into more rows to make cells larger than this. */
const AMPLE_SIDE = 32;
const LARGEST_SIDE = 64;
const LARGEST_STRIP_SIDE = 10;
/** The most levels that are drawn at once. */
const MOST_LEVELS = 30;
/** On a canvas at least this wide, the strip stands beside the large level and not under it. */
const WIDE = 480;
/** The share of the width that the large level may take when the strip stands beside it. */
const LARGE_SHARE = 0.7;
const STRIP_HEIGHT = 170;
/** About how many pixels wide a letter of a heading is. */
const LETTER_WIDTH = 8;

/** The room for the numbers of the axes, and for a heading above them. */
const AXES = { left: 26, top: 18, right: 8, bottom: 4 };
const NAMED_AXES = { ...AXES, top: 36 };
const STRIP_LABEL = { left: 3, top: 14, right: 3, bottom: 3 };

/** Some grids in rows, all with cells of one size. */
export class Tiling {
  /**
   * Finds the largest cells with which `count` grids fit in a box.
   * @param {Maze} maze
   * @param {number} count
   * @param {{width: number, height: number, gutter: Gutter, largestSide: number, nameWidth: number}} box
   */
  constructor(maze, count, { width, height, gutter, largestSide, nameWidth }) {
    const gutterWidth = gutter.left + gutter.right;
    const gutterHeight = gutter.top + gutter.bottom;
    /** @type {(across: number) => number} */
    const sideWith = (across) =>
      Math.min(
        largestSide,
        (width / across - gutterWidth) / maze.cols,
        (height / Math.ceil(count / across) - gutterHeight) / maze.rows,
      );
    this.across = count;
    for (let across = count - 1; across > 0; across--) {
      const side = sideWith(this.across);
      if (side < AMPLE_SIDE && sideWith(across) > side) this.across = across;
    }
    const side = Math.max(sideWith(this.across), 1e-6);
    /** The side of a cell. Where it is a whole number of pixels, the edges are sharp. */
    this.side = side >= 8 ? Math.floor(side) : side;
    this.maze = maze;
    this.gutter = gutter;
    // A narrow grid gets room for its heading too, as far as the box allows.
    const headingWidth = Math.min(gutterWidth + nameWidth, width / this.across);
    /** The size of a grid with its gutter. */
    this.gridWidth = Math.max(gutterWidth + maze.cols * this.side, headingWidth);
    this.gridHeight = gutterHeight + maze.rows * this.side;
    this.width = this.across * this.gridWidth;
    this.height = Math.ceil(count / this.across) * this.gridHeight;
    /** The top left of each grid. @type {Map<number, {x: number, y: number}>} */
    this.corners = new Map();
  }

  /** Sets out `grids`, with the top left of the whole tiling at `x` and `y`.
   * @param {number[]} grids
   * @param {number} x
   * @param {number} y */
  fill(grids, x, y) {
    grids.forEach((grid, index) => {
      const left = x + (index % this.across) * this.gridWidth + this.gutter.left;
      const top = y + Math.floor(index / this.across) * this.gridHeight + this.gutter.top;
      this.corners.set(grid, { x: Math.round(left), y: Math.round(top) });
    });
  }

  /** The middle of a state's cell, or null if its grid is not here.
   * @param {number} state */
  centre(state) {
    const { grid, row, col } = place(this.maze, state);
    const corner = this.corners.get(grid);
    if (!corner) return null;
    return { x: corner.x + (col + 0.5) * this.side, y: corner.y + (row + 0.5) * this.side };
  }

  /** The state whose cell holds a point, or null.
   * @param {number} x
   * @param {number} y */
  stateUnder(x, y) {
    const { maze } = this;
    for (const [grid, corner] of this.corners) {
      const col = Math.floor((x - corner.x) / this.side);
      const row = Math.floor((y - corner.y) / this.side);
      const isInside = row >= 0 && row < maze.rows && col >= 0 && col < maze.cols;
      if (isInside) return stateAt(maze, grid, row, col);
    }
    return null;
  }
}

/** The grids of `count` levels from `first`, in every layer.
 * @type {(maze: Maze, first: number, count: number) => number[]} */
const gridsOf = ({ layers, levels }, first, count) =>
  layers.flatMap((_, layer) =>
    Array.from({ length: count }, (_, at) => layer * levels + first + at),
  );

/**
 * @typedef {object} Layout
 * @property {Tiling} large
 * @property {Tiling | null} strip
 * @property {number} width
 * @property {number} height
 */

/**
 * @param {Maze} maze
 * @param {number} width
 * @param {number} height The greatest height that the layout may have.
 * @param {number} level The level to draw large, if only one can be.
 * @param {boolean} isChosen Whether that level is to be drawn large even if all would fit.
 * @returns {Layout}
 */
export function layOut(maze, width, height, level, isChosen) {
  const { levels, layers } = maze;
  const names = gridsOf(maze, levels - 1, 1).map((grid) => gridName(maze, grid));
  const nameWidth = Math.max(...names.map(({ length }) => length)) * LETTER_WIDTH;
  const gutter = nameWidth > 0 ? NAMED_AXES : AXES;
  const box = { width, height, gutter, largestSide: LARGEST_SIDE, nameWidth };
  const shown = Math.min(levels, MOST_LEVELS);
  const all = new Tiling(maze, shown * layers.length, box);
  if (levels === 1 || (!isChosen && levels === shown && all.side >= CLEAR_SIDE)) {
    all.fill(gridsOf(maze, 0, levels), (width - all.width) / 2, 0);
    return { large: all, strip: null, width, height: Math.ceil(all.height) };
  }

  const isBeside = width >= WIDE;
  const large = new Tiling(maze, layers.length, {
    ...box,
    width: isBeside ? width * LARGE_SHARE : width,
  });
  const strip = new Tiling(maze, shown * layers.length, {
    width: isBeside ? width - large.width : width,
    height: isBeside ? height : STRIP_HEIGHT,
    gutter: STRIP_LABEL,
    nameWidth: String(levels).length * LETTER_WIDTH,
    largestSide: Math.min(LARGEST_STRIP_SIDE, large.side / 2),
  });
  const first = Math.min(level - (level % shown), levels - shown);
  const left = (width - large.width - (isBeside ? strip.width : 0)) / 2;
  const [x, y] = isBeside ? [left + large.width, 0] : [(width - strip.width) / 2, large.height];
  large.fill(gridsOf(maze, level, 1), left, 0);
  strip.fill(gridsOf(maze, first, shown), x, y);
  return { large, strip, width, height: Math.ceil(Math.max(large.height, y + strip.height)) };
}
