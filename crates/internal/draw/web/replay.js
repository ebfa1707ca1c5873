// Unpacks a trace, so that any of its steps can be shown at once. Nothing here searches.

import { cellOf, isWall, offsets } from "./maze.js";

/**
 * One arrival of a search at a state. Backtracking may arrive at the same state again.
 * @typedef {object} Arrival
 * @property {import("./maze.js").Maze} maze
 * @property {number} state
 * @property {number} moves How many moves led here.
 * @property {number} number The number that is printed for it.
 * @property {Arrival | null} parent Where the search came from. A start has no parent.
 * @property {string} direction The direction of the move from the parent.
 * @property {boolean} crosses Whether the parent is in another layer.
 * @property {number} round How many times the search had begun when it arrived here.
 */

/**
 * The search after a step.
 * @typedef {object} Frame
 * @property {"begin" | "visit" | "leave" | "read" | "reverse"} action What the step did.
 * @property {Arrival | null} current
 * @property {number} visits How many arrivals have been visited.
 * @property {number} arrivals How many arrivals there have been, with those that are still queued.
 * @property {Arrival | null} best The end of the best route so far.
 */

/** @typedef {"bfs" | "dfs" | "backtrack" | "student"} Method */

/** The arrivals that lead from a start to `arrival`.
 * @type {(arrival: Arrival | null | undefined) => Arrival[]} */
export const wayTo = (arrival) => {
  const way = [];
  for (let at = arrival; at; at = at.parent) way.push(at);
  return way.reverse();
};

export class Replay {
  /**
   * @param {import("./maze.js").Maze} maze
   * @param {Method} method
   * @param {import("./maze.js").Trace} trace
   */
  constructor(maze, method, trace) {
    this.maze = maze;
    this.method = method;
    this.hasQueue = method === "bfs";
    /** Every arrival, in the order that they are visited. @type {Arrival[]} */
    this.arrivals = [];
    /** @type {Frame[]} */
    this.frames = [{ action: "begin", current: null, visits: 0, arrivals: 0, best: null }];
    /** The frame of the last step. */
    this.last = this.frames[0];
    this.unpack(trace);
    /** How many steps the search itself takes, before any route is read back. */
    this.searchSteps = this.frames.length - 1;
    this.route = wayTo(this.last.best);
    // A depth-first search has nothing to read back, because its stack is the route.
    if (this.hasQueue && this.last.best) this.readBack();
    this.steps = this.frames.length - 1;
    this.deepest = this.arrivals.reduce((most, { moves }) => Math.max(most, moves), 0);
    this.rounds = this.arrivals.at(-1)?.round ?? 0;
    /** The open states that are out of reach. A search that stops at a goal does not know them. */
    this.unreached = this.last.best ? [] : this.openStatesNotReached();
  }

  /** Adds a step. @param {Partial<Frame>} change */
  advance(change) {
    this.last = { ...this.last, ...change };
    this.frames.push(this.last);
  }

  /** @param {import("./maze.js").Trace} trace */
  unpack({ steps, jumps }) {
    const { maze, arrivals } = this;
    const [offset, goals] = [offsets(maze), new Set(maze.goals)];
    let [jumped, round] = [0, 0];
    for (const letter of steps) {
      if (letter === "-") {
        this.advance({ action: "leave", current: this.last.current?.parent ?? null });
        continue;
      }
      if (letter !== ".") {
        const parent = letter === "*" ? null : this.last.current;
        const direction = letter.toUpperCase();
        const crosses = direction !== letter;
        const state = parent && !crosses ? parent.state + offset[letter] : jumps[jumped++];
        // A round begins at the first of the marked starts, so that several starts count as one
        // round. If no start is marked, as in a count of rooms, every new search is a round.
        if (!parent && state === (maze.starts[0] ?? state)) round++;
        // Beginning again is a step of its own, so that the queue is seen to run empty first.
        if (!parent && this.last.current) this.advance({ action: "begin", current: null });
        const moves = parent ? parent.moves + 1 : 0;
        const number = maze.isOrdered ? moves + maze.atStart : round;
        arrivals.push({ maze, state, moves, number, parent, direction, crosses, round });
        // Joining the queue is part of the step that found the state.
        if (this.hasQueue) {
          this.last.arrivals = arrivals.length;
          continue;
        }
      }
      const { visits } = this.last;
      const current = arrivals[visits];
      const best = goals.has(cellOf(maze, current.state)) ? current : this.last.best;
      this.advance({
        action: "visit",
        current,
        visits: visits + 1,
        arrivals: arrivals.length,
        best,
      });
    }
  }

  /** Adds a step from each cell of the route back to its parent, and one to reverse the route. */
  readBack() {
    for (let at = this.last.best?.parent; at; at = at.parent) {
      this.advance({ action: "read", current: at });
    }
    this.advance({ action: "reverse", current: this.last.best });
  }

  openStatesNotReached() {
    const { maze } = this;
    const isReached = new Uint8Array(maze.layers.length * maze.cells.length);
    for (const { state } of this.arrivals) isReached[state] = 1;
    return [...isReached.keys()].filter((state) => !isReached[state] && !isWall(maze, state));
  }

  /** @param {number} step */
  frame(step) {
    return this.frames[Math.min(step, this.steps)];
  }

  /** @param {number} step */
  visited(step) {
    return this.arrivals.slice(0, this.frame(step).visits);
  }

  /** The queue from its front, or the stack from its top.
   * @param {number} step */
  waiting(step) {
    const { current, visits, arrivals } = this.frame(step);
    return this.hasQueue ? this.arrivals.slice(visits, arrivals) : wayTo(current).reverse();
  }

  /** The arrivals that this step added to the queue or the stack.
   * @param {number} step */
  added(step) {
    return this.arrivals.slice(step && this.frame(step - 1).arrivals, this.frame(step).arrivals);
  }

  /** As much of the best route as is known. Reading back makes it grow from the goal.
   * @param {number} step */
  knownRoute(step) {
    const { action, current, best } = this.frame(step);
    if (action === "read") return this.route.slice(current?.moves);
    return this.hasQueue && action !== "reverse" ? [] : wayTo(best);
  }

  /** The arrival at `state` by the fewest moves so far.
   * @param {number} state */
  bestAt(state, step = Infinity) {
    const { arrivals } = this.frame(step);
    const here = this.arrivals.filter((arrival, at) => arrival.state === state && at < arrivals);
    return here.sort((one, other) => one.moves - other.moves).at(0);
  }
}
