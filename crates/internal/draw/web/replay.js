// Unpacks a trace into a frame for each step, so that the page can jump to any step at once. The
// search itself was run when the page was written, and nothing here searches.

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
 * What is kept of each step. It is small, because a search may take a million steps.
 * @typedef {object} Frame
 * @property {"begin" | "visit" | "leave" | "read" | "reverse"} action What the step did.
 * @property {Arrival | null} current
 * @property {number} visits How many arrivals have been visited.
 * @property {number} arrived How many arrivals there have been, with those that are still queued.
 * @property {Arrival | null} best The end of the best route so far.
 */

/**
 * A search after one step, with all that the picture and the words need.
 * @typedef {object} Moment
 * @property {Replay} replay
 * @property {import("./maze.js").Maze} maze
 * @property {Frame["action"]} action
 * @property {Arrival | null} current
 * @property {Arrival | null} best
 * @property {Arrival[]} route As much of the best route as is known.
 * @property {Arrival | null | undefined} previous The current arrival of the step before.
 * @property {Arrival} latest The last arrival that has been visited, or else the first to come.
 * @property {Arrival[]} visited
 * @property {Arrival[]} reached Those that have been visited, and those that are still queued.
 * @property {Arrival[]} added Those that this step added to the queue or the stack.
 * @property {Arrival[]} waiting The queue from its front, or the stack from its top.
 * @property {boolean} isPastSearch Whether all that can be left to do is to read the route back.
 * @property {boolean} isDone Whether nothing at all is left to do.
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
    this.frames = [{ action: "begin", current: null, visits: 0, arrived: 0, best: null }];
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
    const offset = offsets(maze);
    const goals = new Set(maze.goals);
    let jumped = 0;
    let round = 0;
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
          this.last.arrived = arrivals.length;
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
        arrived: arrivals.length,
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

  /** All that is shown of a step. A search that has ended stays at its last step.
   * @param {number} step
   * @returns {Moment} */
  at(step) {
    const { maze, arrivals, frames, hasQueue, steps } = this;
    const ownStep = Math.min(step, steps);
    const { action, current, visits, arrived, best } = frames[ownStep];
    const before = frames[ownStep - 1];
    // A stack is a route as soon as it holds a goal, but a queue's route grows as it is read back.
    let route = hasQueue && action !== "reverse" ? [] : wayTo(best);
    if (action === "read") route = this.route.slice(current?.moves);
    return {
      replay: this,
      maze,
      action,
      current,
      best,
      route,
      previous: before?.current,
      latest: arrivals[Math.max(0, visits - 1)],
      visited: arrivals.slice(0, visits),
      reached: arrivals.slice(0, arrived),
      added: arrivals.slice(before?.arrived, arrived),
      waiting: hasQueue ? arrivals.slice(visits, arrived) : wayTo(current).reverse(),
      isPastSearch: step > this.searchSteps,
      isDone: step >= steps,
    };
  }

  /** Of some of the search's arrivals, the one that came to `state` by the fewest moves.
   * @param {number | null} state
   * @param {Arrival[]} arrivals */
  bestAt(state, arrivals) {
    if (state === null) return;
    const here = arrivals.filter((arrival) => arrival.state === state);
    return here.sort((one, other) => one.moves - other.moves).at(0);
  }
}
