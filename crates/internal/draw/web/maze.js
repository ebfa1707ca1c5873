// The data that `src/page/data.rs` writes, and the arithmetic of its cells.
//
// A grid is one level of one layer, and a state is one cell of one grid. A state is held as a
// number: its place in reading order, with each layer after the one before. Most searches have only
// one layer, and then a state is simply a cell.

/**
 * What is true of every case of a problem.
 * @typedef {object} Problem
 * @property {string} names The names of the coordinates, as in "(row,col)".
 * @property {number} origin The number of the first row, column and level.
 * @property {string} unit What the numbers in the cells count, such as "move".
 * @property {number} atStart The number of a start: a route begins with 0 moves, but with 1 cell.
 * @property {boolean} isOrdered Whether a cell's number tells how far the search has come. If not,
 *   there are many searches, and the number tells which of them found the cell.
 * @property {string[]} directions The name of each of the `DIRECTIONS`.
 * @property {string[]} layers The name of each layer.
 * @property {Record<string, string>} terms The problem's own words and letters.
 */

/**
 * The steps of a search. `src/page/trace.rs` explains them.
 * @typedef {{steps: string, jumps: number[]}} Trace
 */

/**
 * What a student's program did. `src/page/mod.rs` explains it.
 * @typedef {{cells: number[], goesWrong: boolean, wrongCells: number[], finding: string}} Student
 */

/**
 * @typedef {object} Case
 * @property {number} number The case's number in the input.
 * @property {number} levels
 * @property {number} rows
 * @property {number} cols
 * @property {boolean} thin Whether the walls stand between cells.
 * @property {string} cells A character for each cell. It is "#" if the cell is blocked. Otherwise
 *   it is a digit: 1 for a thin wall above the cell, plus 2 for one to its left.
 * @property {number[]} starts
 * @property {number[]} goals
 * @property {string} order A sentence on the order in which neighbours are tried.
 * @property {string} answer The answer in a few words.
 * @property {string} output What the program prints for this case.
 * @property {string} [letters] The letters of the `DIRECTIONS`, if the output spells the route.
 * @property {Trace} bfs
 * @property {Trace} dfs
 * @property {Trace} [survey] A breadth-first search that goes on past the goals. It is left out if
 *   there is no goal, because `bfs` is then the same search.
 * @property {Trace} [backtrack] It is left out if there is no goal, or if it is too long.
 * @property {Student} [student]
 */

/** @typedef {ReturnType<typeof mazeOf>} Maze */

/** All that is known of one case.
 * @param {Problem} problem
 * @param {Case} data */
export const mazeOf = (problem, data) => ({
  ...problem,
  ...data,
  hasGoal: data.goals.length > 0,
  hasLevels: problem.names.includes("level"),
  /** Whether starts are drawn as dots, and not as letters. */
  hasDots: problem.terms.startLetter === "●",
});

/** The letters by which a trace writes its moves: north, south, west, east, up and down. */
export const DIRECTIONS = "NSWEUD";

/** What a move in each direction adds to a state.
 * @type {(maze: Maze) => Record<string, number>} */
export const offsets = ({ rows, cols }) => ({
  N: -cols,
  S: cols,
  W: -1,
  E: 1,
  U: rows * cols,
  D: -rows * cols,
});

/** @type {(maze: Maze, state: number) => Record<string, number>} */
export const place = ({ levels, rows, cols }, state) => {
  const grid = Math.floor(state / cols / rows);
  const [layer, level] = [Math.floor(grid / levels), grid % levels];
  return { grid, layer, level, row: Math.floor(state / cols) % rows, col: state % cols };
};

/** @type {(maze: Maze, grid: number, row: number, col: number) => number} */
export const stateAt = ({ rows, cols }, grid, row, col) => (grid * rows + row) * cols + col;

/** The cell of a state, whatever its layer.
 * @type {(maze: Maze, state: number) => number} */
export const cellOf = (maze, state) => state % maze.cells.length;

/** @type {(maze: Maze, state: number) => boolean} */
export const isWall = (maze, state) => maze.cells[cellOf(maze, state)] === "#";

/** Whether a wall shares a side with a state's cell, on its own level.
 * @type {(maze: Maze, state: number) => boolean} */
export const isBesideWall = (maze, state) => {
  const { row, col } = place(maze, state);
  const isInside = { N: row > 0, S: row < maze.rows - 1, W: col > 0, E: col < maze.cols - 1 };
  return Object.entries(isInside).some(
    ([direction, exists]) => exists && isWall(maze, state + offsets(maze)[direction]),
  );
};

/** A cell as the problem writes it, followed by a star for each layer after the first.
 * @type {(maze: Maze, state: number) => string} */
export const stateName = (maze, state) => {
  const at = place(maze, state);
  const name = maze.names.replace(/[a-z]+/g, (axis) => String(at[axis] + maze.origin));
  return name + "*".repeat(at.layer);
};

/** The heading of a grid, which is empty if there is nothing to tell it from.
 * @type {(maze: Maze, grid: number) => string} */
export const gridName = (maze, grid) => {
  const { layer, level } = place(maze, stateAt(maze, grid, 0, 0));
  const layerName = `${"*".repeat(layer)} ${maze.layers[layer]}`.trim();
  const levelName = maze.hasLevels ? `level ${level + maze.origin}` : "";
  return [layerName, levelName].filter(Boolean).join(", ");
};
