// The sentence that says what a step has done, and why.

import { cellOf, isBesideWall, place } from "./maze.js";
import { countOf, lengthOf, moveName, namedNumber, nameOf } from "./words.js";

/**
 * @typedef {import("./replay.js").Replay} Replay
 * @typedef {import("./replay.js").Arrival} Arrival
 */

/** Where there are many searches, each one adds to the count.
 * @type {(start: Arrival) => string} */
const newSearch = (start) => {
  const { unit } = start.maze;
  const why = `${nameOf(start)} is not in any ${unit} yet`;
  return `${why}, so a new search starts there, and the count of ${unit}s goes up to ${start.round}`;
};

/** @type {(replay: Replay, starts: Arrival[]) => string} */
const begin = (replay, starts) => {
  const { maze } = replay;
  if (!replay.hasQueue) return "The stack is empty, because the search has not entered a cell yet";
  if (!maze.isOrdered) return newSearch(starts[0]);
  const number = namedNumber(replay, starts[0]);
  if (starts.length > 1) {
    const all = `The ${starts.length} cells marked ${maze.terms.startLetter} all`;
    return `${all} enter the queue at ${number}, before the first step, so the search spreads from all of them at once`;
  }
  const why =
    maze.atStart > 0 ? `the start counts as a ${maze.unit} too` : "the search starts there";
  return `${nameOf(starts[0])} enters the queue at ${number}, because ${why}`;
};

/** @type {(arrival: Arrival) => string} */
const layerName = ({ maze, state }) => maze.layers[place(maze, state).layer];

/** Whether the search has visited this cell before, in another layer.
 * @type {(replay: Replay, arrival: Arrival) => boolean} */
const isBackAgain = ({ maze, arrivals }, arrival) => {
  const first = arrivals.find(({ state }) => cellOf(maze, state) === cellOf(maze, arrival.state));
  return first?.state !== arrival.state;
};

/** Says why walls stop the search here, if it can go through them in an earlier layer.
 * @type {(arrival: Arrival) => string} */
const whyStuck = ({ maze, state }) => {
  const { layer } = place(maze, state);
  const isStopped = layer > 0 && layer === maze.layers.length - 1 && isBesideWall(maze, state);
  return isStopped ? ` (with ${maze.layers[layer]}, it may not enter a ${maze.terms.wall})` : "";
};

/** A visit of breadth-first search.
 * @type {(replay: Replay, current: Arrival, added: Arrival[]) => string} */
const leaveQueue = (replay, current, added) => {
  const { maze } = replay;
  if (current === replay.last.best) {
    const arrives = `${maze.terms.goalLetter} leaves the queue at ${namedNumber(replay, current)}`;
    return `${arrives}, and every nearer cell has left before it, so no route can be shorter`;
  }
  const leaves = isBackAgain(replay, current)
    ? `${nameOf(current)} is visited again, because this way to it has ${layerName(current)}`
    : `${nameOf(current)} has waited longest, so it leaves the queue`;
  if (added.length === 0) return `${leaves}, but it has no new neighbour${whyStuck(current)}`;
  const who =
    added.length > 1
      ? `its ${added.length} new neighbours join`
      : `its new neighbour ${nameOf(added[0])} joins`;
  return `${leaves}, and ${who} ${maze.isOrdered ? "at " : ""}${namedNumber(replay, added[0])}`;
};

/** A visit of depth-first search or of backtracking.
 * @type {(replay: Replay, current: Arrival, best: Arrival | null) => string} */
const enterStack = (replay, current, best) => {
  const { maze } = replay;
  const [name, isBacktracking] = [nameOf(current), replay.method === "backtrack"];
  if (current === best) {
    const found = `The search has reached ${maze.terms.goalLetter}, so its stack is a route of ${lengthOf(maze, best.moves)}`;
    return isBacktracking
      ? `${found}, and it goes on to look for a shorter one`
      : `${found}, and it stops without looking for a shorter one`;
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
  const [to, from] = [nameOf(child), nameOf(parent)];
  const move = moveName(child);
  return `${to} remembers that it was reached from ${from} by the move ${move}, so ${move} is written down`;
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
 * @type {(replay: Replay, step: number) => boolean} */
const runsEmpty = (replay, step) => {
  const { action, current, visits, arrivals, best } = replay.frame(step);
  if (replay.arrivals.length === 0) return true;
  // A stack also runs empty between two rounds, which matters only if each round adds to a count.
  if (replay.maze.isOrdered && step < replay.steps) return false;
  if (!replay.hasQueue) return action === "leave" && !current;
  return action === "visit" && !best && visits === arrivals;
};

/** What follows from an empty queue or stack.
 * @type {(replay: Replay, step: number) => string} */
const outcome = (replay, step) => {
  const { maze, unreached } = replay;
  if (!maze.isOrdered) {
    const round = replay.arrivals[replay.frame(step).visits - 1]?.round;
    if (!round) return `there are no ${maze.unit}s`;
    return `${maze.unit} ${round} is full${step === replay.steps ? ", and no cell is left" : ""}`;
  }
  if (replay.last.best) return "no route is shorter than the best one";
  if (maze.hasGoal) return `${maze.terms.goalLetter} cannot be reached`;
  const reached =
    unreached.length > 0
      ? `it never reached ${countOf(unreached.length, "cell")} (×)`
      : "it has reached every cell";
  return `the search ends: ${reached}${replay.hasQueue ? `, and the answer is ${maze.answer}` : ""}`;
};

/** @type {(replay: Replay, step: number) => string} */
const ending = (replay, step) => {
  const last = replay.frame(replay.hasQueue ? step : Math.max(0, step - 1)).current;
  const store = replay.hasQueue ? "queue" : "stack";
  const cause = last
    ? `${deadEnd(replay, last)} and the ${store} is now empty`
    : "There is no cell to start from";
  return `${cause}, so ${outcome(replay, step)}`;
};

/** The moves into another layer that a step has made.
 * @type {(replay: Replay, added: Arrival[]) => string | undefined} */
const crossings = (replay, added) => {
  const names = added.filter(({ crosses }) => crosses).map(nameOf);
  if (names.length === 0) return;
  const moves = names.length > 1 ? "each dashed move" : `the move to ${names[0]}`;
  return `${moves} ${replay.maze.terms.crossing}`;
};

/** @type {(replay: Replay, step: number) => string} */
const deed = (replay, step) => {
  const { action, current, best } = replay.frame(step);
  if (runsEmpty(replay, step)) return ending(replay, step);
  const left = action === "leave" && replay.frame(step - 1).current;
  if (left) return leaveStack(replay, left);
  if (!current) return begin(replay, replay.added(step));
  if (action === "read") return readBack(replay, current);
  if (action === "reverse") return reverse(replay);
  return replay.hasQueue
    ? leaveQueue(replay, current, replay.added(step))
    : enterStack(replay, current, best);
};

/** The sentence for a step. A search that has ended keeps the sentence of its last step.
 * @type {(replay: Replay, step: number) => string} */
export const sentence = (replay, step) => {
  const own = Math.min(step, replay.steps);
  const parts = [deed(replay, own), crossings(replay, replay.added(own))];
  return `${parts.filter(Boolean).join("; ")}.`;
};
