// Turns a moment of a search into the sentence that says what its step has done, and why. There is
// a function for each kind of step, and `sentence` at the end chooses among them.

import { cellOf, isBesideWall, place } from "./maze.js";
import { countOf, lengthOf, moveName, namedNumber, nameOf } from "./words.js";

/**
 * @typedef {import("./replay.js").Replay} Replay
 * @typedef {import("./replay.js").Arrival} Arrival
 * @typedef {import("./replay.js").Moment} Moment
 */

/** Where there are many searches, each one adds to the count.
 * @type {(start: Arrival) => string} */
const newSearch = (start) => {
  const { unit } = start.maze;
  const why = `${nameOf(start)} is not in any ${unit} yet`;
  return `${why}, so a new search starts there, and the count of ${unit}s goes up to ${start.round}`;
};

/** @type {(now: Moment) => string} */
const begin = ({ replay, maze, added }) => {
  const [start] = added;
  if (!replay.hasQueue) return "The stack is empty, because the search has not entered a cell yet";
  if (!maze.isOrdered) return newSearch(start);
  const number = namedNumber(replay, start);
  if (added.length > 1) {
    const all = `The ${added.length} cells marked ${maze.terms.startLetter} all`;
    return `${all} enter the queue at ${number}, before the first step, so the search spreads from all of them at once`;
  }
  const why =
    maze.atStart > 0 ? `the start counts as a ${maze.unit} too` : "the search starts there";
  return `${nameOf(start)} enters the queue at ${number}, because ${why}`;
};

/** Says why walls stop the search here, if it can go through them in an earlier layer.
 * @type {(arrival: Arrival) => string} */
const whyStuck = ({ maze, state }) => {
  const { layer } = place(maze, state);
  const isStopped = layer > 0 && layer === maze.layers.length - 1 && isBesideWall(maze, state);
  return isStopped ? ` (with ${maze.layers[layer]}, it may not enter a ${maze.terms.wall})` : "";
};

/** A visit of breadth-first search.
 * @type {(now: Moment, current: Arrival) => string} */
const leaveQueue = ({ replay, maze, added }, current) => {
  if (current === replay.last.best) {
    const arrives = `${maze.terms.goalLetter} leaves the queue at ${namedNumber(replay, current)}`;
    return `${arrives}, and every nearer cell has left before it, so no route can be shorter`;
  }
  // The search may have been to this cell before, in another layer.
  const cell = cellOf(maze, current.state);
  const isFirstTime = replay.arrivals.find(({ state }) => cellOf(maze, state) === cell) === current;
  const { layer } = place(maze, current.state);
  const why = isFirstTime
    ? "has waited longest, so it leaves the queue"
    : `is visited again, because this way to it has ${maze.layers[layer]}`;
  const leaves = `${nameOf(current)} ${why}`;
  if (added.length === 0) return `${leaves}, but it has no new neighbour${whyStuck(current)}`;
  const who =
    added.length > 1
      ? `its ${added.length} new neighbours join`
      : `its new neighbour ${nameOf(added[0])} joins`;
  return `${leaves}, and ${who} ${maze.isOrdered ? "at " : ""}${namedNumber(replay, added[0])}`;
};

/** A visit of depth-first search or of backtracking.
 * @type {(now: Moment, current: Arrival) => string} */
const enterStack = ({ replay, maze, best }, current) => {
  const name = nameOf(current);
  const isBacktracking = replay.method === "backtrack";
  if (current === best) {
    const found = `The search has reached ${maze.terms.goalLetter}, so its stack is a route of ${lengthOf(maze, best.moves)}`;
    return `${found}, and it ${isBacktracking ? "goes on to look" : "stops without looking"} for a shorter one`;
  }
  if (current.parent && maze.starts.includes(current.state)) {
    return `${name} is marked ${maze.terms.startLetter} too, but this search did not start there, so it enters it like any other cell`;
  }
  if (current.parent) {
    const why = isBacktracking ? "is new or is now reached sooner" : "is not visited yet";
    return `${name} is the first neighbour of ${nameOf(current.parent)} that ${why}, so it goes on the stack`;
  }
  if (!maze.isOrdered) return newSearch(current);
  if (maze.starts.length > 1) {
    return `Depth-first search can start from only one ${maze.terms.startLetter} at a time, and it starts at ${name}`;
  }
  if (replay.rounds === 1) return `The stack was empty, so the search starts at ${name}`;
  const round = `round ${current.round} of ${replay.rounds} starts at ${name}`;
  return current.round === 1
    ? `Backtracking works in rounds that each turn back at a set depth, and ${round}`
    : `The last round found no route before it turned back, so ${round} and may go deeper`;
};

/** @type {(replay: Replay, arrival: Arrival) => string} */
const deadEnd = (replay, arrival) => {
  const lack = replay.method === "backtrack" ? "no neighbour worth trying" : "no new neighbour";
  return `${nameOf(arrival)} has ${lack}${whyStuck(arrival)}`;
};

/** @type {(replay: Replay, left: Arrival) => string} */
const leaveStack = (replay, left) => {
  const back = left.parent ? ` and the search goes back to ${nameOf(left.parent)}` : "";
  return `${deadEnd(replay, left)}, so it leaves the stack${back}`;
};

/** @type {(replay: Replay, parent: Arrival) => string} */
const readBack = (replay, parent) => {
  const child = replay.route[parent.moves + 1];
  const move = moveName(child);
  return `${nameOf(child)} remembers that it was reached from ${nameOf(parent)} by the move ${move}, so ${move} is written down`;
};

/** @type {(replay: Replay) => string} */
const reverse = ({ maze, route }) => {
  const moves = route.length - 1;
  if (moves === 0) return "The start is also the end, so the route has no moves";
  const read = "The moves were written down backwards, so reversing them gives the route";
  if (maze.atStart === 0) return `${read}: ${lengthOf(maze, moves)}`;
  return `${read}: ${countOf(moves, "move")}, and with the start that is ${lengthOf(maze, moves)}`;
};

/** Whether this step has left nothing in the queue or on the stack, and so has ended a search.
 * @type {(now: Moment) => boolean} */
const runsEmpty = ({ replay, maze, action, waiting, best, isDone }) => {
  if (replay.arrivals.length === 0) return true;
  // A stack also runs empty between two rounds, which matters only if each round adds to a count.
  if (waiting.length > 0 || (maze.isOrdered && !isDone)) return false;
  return action === "leave" || (action === "visit" && !best);
};

/** What follows from an empty queue or stack.
 * @type {(now: Moment) => string} */
const outcome = ({ replay, maze, latest, best, isDone }) => {
  if (!maze.isOrdered) {
    if (!latest) return `there are no ${maze.unit}s`;
    return `${maze.unit} ${latest.round} is full${isDone ? ", and no cell is left" : ""}`;
  }
  if (best) return "no route is shorter than the best one";
  if (maze.hasGoal) return `${maze.terms.goalLetter} cannot be reached`;
  const missed = replay.unreached.length;
  const reached =
    missed > 0 ? `it never reached ${countOf(missed, "cell")} (×)` : "it has reached every cell";
  return `the search ends: ${reached}${replay.hasQueue ? `, and the answer is ${maze.answer}` : ""}`;
};

/** @type {(now: Moment) => string} */
const whatHappened = (now) => {
  const { replay, action, current, previous } = now;
  if (runsEmpty(now)) {
    const [last, store] = replay.hasQueue ? [current, "queue"] : [previous, "stack"];
    const cause = last
      ? `${deadEnd(replay, last)} and the ${store} is now empty`
      : "There is no cell to start from";
    return `${cause}, so ${outcome(now)}`;
  }
  if (action === "leave" && previous) return leaveStack(replay, previous);
  if (!current) return begin(now);
  if (action === "read") return readBack(replay, current);
  if (action === "reverse") return reverse(replay);
  return replay.hasQueue ? leaveQueue(now, current) : enterStack(now, current);
};

/** The sentence for a step. It ends with the moves into another layer, if the step made any.
 * @type {(now: Moment) => string} */
export const sentence = (now) => {
  const crossed = now.added.filter(({ crosses }) => crosses);
  if (crossed.length === 0) return `${whatHappened(now)}.`;
  const moves = crossed.length > 1 ? "each dashed move" : `the move to ${nameOf(crossed[0])}`;
  return `${whatHappened(now)}; ${moves} ${now.maze.terms.crossing}.`;
};
