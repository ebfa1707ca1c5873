// Puts a problem's own words into the page, and hides the parts that a case has no use for.

import { isWall } from "./maze.js";

/** The box beside the question holds an output of this many characters. */
const LONGEST_OUTPUT = 160;

/** An output, without its middle if it is long. The end is kept, since it shows where a route leads.
 * @type {(output: string) => string} */
const shortened = (output) => {
  if (output.length <= LONGEST_OUTPUT) return output;
  const start = output.slice(0, LONGEST_OUTPUT / 4).replace(/ \S*$/, "");
  const end = output.slice(-LONGEST_OUTPUT / 4).replace(/^\S* /, "");
  return `${start} … ${end}`;
};

/**
 * An element with `data-word` gets the text of that name. One with `data-if` is shown only if the
 * condition of that name holds.
 * @param {import("./replay.js").Replay} bfs
 * @param {import("./replay.js").Replay} survey A search that reaches every state that can be reached.
 */
export function fillInWords(bfs, survey) {
  const { maze } = bfs;
  /** @type {Record<string, string>} */
  const words = {
    ...maze.terms,
    unit: maze.unit,
    order: maze.order,
    names: `${maze.names} from ${maze.origin}`,
    outputName: maze.student ? "Expected" : "Output",
    output: shortened(maze.output),
    wholeOutput: maze.output,
  };
  /** @type {Record<string, boolean>} */
  const holds = {
    goal: maze.hasGoal,
    choice: maze.hasGoal && !maze.student,
    wrongCell: Boolean(maze.student?.wrongCells.length),
    ordered: maze.isOrdered,
    groups: !maze.isOrdered,
    dots: maze.starts.length > 0 && maze.hasDots,
    starts: maze.starts.length > 0 && !maze.hasDots,
    levels: maze.levels > 1,
    layers: maze.layers.length > 1,
    entered: survey.arrivals.some(({ state }) => isWall(maze, state)),
    longOutput: maze.output.length > LONGEST_OUTPUT,
    unreached: bfs.unreached.length > 0,
  };
  for (const part of document.querySelectorAll("[data-word]")) {
    part.textContent = words[part.getAttribute("data-word") ?? ""];
  }
  for (const part of document.querySelectorAll("[data-if]")) {
    part.toggleAttribute("hidden", !holds[part.getAttribute("data-if") ?? ""]);
  }
}
