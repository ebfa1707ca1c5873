// What the page says about a search as a whole. The sentence for each step is in story.js.

import { DIRECTIONS, isWall, stateName } from "./maze.js";

/**
 * @typedef {import("./maze.js").Maze} Maze
 * @typedef {import("./replay.js").Replay} Replay
 * @typedef {import("./replay.js").Arrival} Arrival
 * @typedef {import("./replay.js").Moment} Moment
 */

export const METHODS = {
  bfs: "Breadth-first search",
  dfs: "Depth-first search",
  backtrack: "Backtracking",
  student: "Your search",
};

/** These are in the order of `DIRECTIONS`. */
const ARROWS = "↑↓←→△▽";

/** @type {(count: number, noun: string) => string} */
export const countOf = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** The length of a route of so many moves, in the problem's own unit.
 * @type {(maze: Maze, moves: number) => string} */
export const lengthOf = ({ atStart, unit }, moves) => countOf(moves + atStart, unit);

/** @type {(arrival: Arrival) => string} */
export const nameOf = ({ maze, state }) => stateName(maze, state);

/** The move that led to an arrival: its letter if the output spells the route, or else an arrow.
 * @type {(arrival: Arrival) => string} */
export const moveName = ({ maze, direction }) =>
  (maze.letters ?? ARROWS)[DIRECTIONS.indexOf(direction)];

/** What a search's numbers are called. Only a search with a queue finds distances.
 * @type {(replay: Replay) => string} */
export const numberName = ({ maze, hasQueue }) => {
  if (!maze.isOrdered) return maze.unit;
  if (!hasQueue) return "depth";
  return ["move", "cell"].includes(maze.unit) ? "distance" : maze.unit;
};

/** An arrival's number with its name, as in "distance 3".
 * @type {(replay: Replay, arrival: Arrival) => string} */
export const namedNumber = (replay, arrival) => `${numberName(replay)} ${arrival.number}`;

/** Explains the numbers in the cells.
 * @type {(replay: Replay) => string} */
export const numbersNote = ({ maze, method, hasQueue }) => {
  const { isOrdered, unit, atStart } = maze;
  if (method === "student") return "A number is the step at which your search took up the cell.";
  if (!isOrdered) return `A number is the ${unit} that the cell is in.`;
  if (!hasQueue && maze.starts.length > 1) {
    return `A number is a depth: how far this search walked from the one ${maze.terms.startLetter} where it began.`;
  }
  if (!hasQueue) return "A number is a depth: how far this search walked. A shorter way may exist.";
  if (atStart > 0) return `A number counts the ${unit}s on a shortest way there, with both ends.`;
  return `A number is the fewest ${unit}s that it takes to reach the cell.`;
};

/** What a search has found so far, or in the end.
 * @type {(now: Moment, shortest: Arrival[]) => string} */
export const result = ({ replay, maze, best, reached, latest, isDone }, shortest) => {
  const { hasQueue } = replay;
  if (!maze.isOrdered) {
    const found = countOf(reached.at(-1)?.round ?? 0, maze.unit);
    return isDone ? found : `${found} so far`;
  }
  if (!maze.hasGoal) {
    if (!hasQueue && maze.starts.length > 1)
      return `Starts from one ${maze.terms.startLetter} only`;
    if (!hasQueue) return `Does not count ${maze.unit}s`;
    if (isDone) return `The answer is ${maze.answer}`;
    return `Now at ${namedNumber(replay, latest)}`;
  }
  if (!best) return isDone ? "No route" : "No route yet";
  const length = lengthOf(maze, best.moves);
  if (!isDone) return hasQueue ? "Reading the route back" : `Best so far: ${length}`;
  const extra = replay.route.length - shortest.length;
  return `Route: ${length} (${extra > 0 ? `${extra} too many` : "the shortest"})`;
};

/** Compares the two searches.
 * @type {(bfs: Replay, other: Replay) => string} */
export const verdict = (bfs, other) => {
  const { maze } = bfs;
  const name = METHODS[other.method];
  if (maze.student) return `${name}: ${maze.student.finding}`;
  if (!maze.isOrdered) {
    const found = `Both searches find ${countOf(bfs.rounds, maze.unit)}.`;
    return `${found} The order in which a ${maze.unit} is filled does not matter, so either will do.`;
  }
  if (!maze.hasGoal) {
    const fewest = bfs.deepest + maze.atStart;
    const deepest = other.deepest + maze.atStart;
    const depth =
      deepest === fewest
        ? `Here its depths go up to ${fewest} too, but in another grid they can go higher`
        : `Its depths go up to ${deepest}, although none of those cells needs more than ${countOf(fewest, maze.unit)}`;
    return `${name} reaches the same cells, but it does not take the nearest first. ${depth}.`;
  }
  if (!bfs.last.best) return "There is no route. Each search has to try every cell it can reach.";
  const shortest = lengthOf(maze, bfs.last.best.moves);
  const extra = other.route.length - bfs.route.length;
  if (extra > 0) {
    const longer = `${name} finds one that is ${countOf(extra, maze.unit)} longer`;
    return `Breadth-first search finds a shortest route: ${shortest}. ${longer}.`;
  }
  const visits = countOf(other.last.visits, "visit");
  const difference =
    other.method === "dfs"
      ? "Depth-first search takes the first route that it meets, which in another maze can be longer"
      : `Backtracking needs ${visits} to be sure, and breadth-first search needs ${bfs.last.visits}`;
  return `Both find a shortest route here: ${shortest}. ${difference}.`;
};

/** The line above a queue or a stack.
 * @type {(now: Moment) => string} */
export const waitingHeading = ({ replay, waiting }) => {
  const heading = replay.hasQueue ? "Queue, front first" : "Stack, top first";
  return waiting.length > 0 ? `${heading} (cell and ${numberName(replay)}):` : `${heading}: empty`;
};

/** What is known of a state. `nearest` is the arrival of `survey` there, and `own` is the arrival of
 * a panel's own search.
 * @type {(survey: Replay, state: number, nearest?: Arrival, own?: Arrival) => string} */
export const aboutState = (survey, state, nearest, own) => {
  const { maze } = survey;
  const facts = isWall(maze, state) ? [maze.terms.wall] : [];
  if (nearest) facts.push(namedNumber(survey, nearest));
  if (own && nearest && own.number !== nearest.number) {
    facts.push(`but this search came at depth ${own.number}`);
  }
  return `${stateName(maze, state)}: ${facts.join(", ") || maze.terms.unreached}`;
};

/** Describes a route, one straight stretch after another.
 * @type {(replay: Replay) => string} */
export const routeInWords = ({ maze, route }) => {
  const stretches = [`From ${nameOf(route[0])}`];
  let from = 0;
  route.forEach(({ state, direction, crosses }, at) => {
    if (at === 0 || (route[at + 1]?.direction === direction && !crosses)) return;
    const way = `${at - from} ${maze.directions[DIRECTIONS.indexOf(direction)]}`;
    const crossing = crosses ? ` (this ${maze.terms.crossing})` : "";
    stretches.push(`${way} to ${stateName(maze, state)}${crossing}`);
    from = at;
  });
  return `${stretches.join(", ")}.`;
};
