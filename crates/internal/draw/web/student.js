// A student's own search, in the panel where depth-first search would be.
//
// Only the order of its cells is known, so it has no queue, no route and no distances. The report of
// `stress` has already found where it goes wrong. Nothing here judges it.

import { stateName } from "./maze.js";
import { Panel } from "./panel.js";
import { Replay } from "./replay.js";
import { nameOf } from "./words.js";

export class StudentReplay extends Replay {
  /** @param {import("./maze.js").Maze} maze
   * @param {import("./maze.js").Student} student */
  constructor(maze, { cells, goesWrong, wrongCells }) {
    // Its lines do not say which layer it is in. Its numbers are its steps, which count from 1.
    const oneGrid = { ...maze, layers: [""], isOrdered: true, atStart: 1 };
    super(oneGrid, "student", { steps: "", jumps: cells });
    this.unreached = wrongCells;
    if (goesWrong) {
      this.advance({ current: null });
      this.steps++;
    }
  }

  /** @param {import("./maze.js").Trace} trace */
  unpack({ jumps }) {
    for (const [moves, state] of jumps.entries()) {
      const current = {
        maze: this.maze,
        state,
        moves,
        number: moves + 1,
        parent: null,
        direction: "",
        crosses: false,
        round: 1,
      };
      const visits = this.arrivals.push(current);
      this.advance({ action: "visit", current, visits, arrived: visits });
    }
  }

  /** @param {number} step */
  at(step) {
    return { ...super.at(step), waiting: [] };
  }

  /** The way by which it came to a cell is not known. */
  bestAt() {
    return undefined;
  }
}

export class StudentPanel extends Panel {
  /** @param {import("./replay.js").Moment} now */
  tell({ replay, maze, current, isDone }) {
    const { steps, unreached } = replay;
    this.section.classList.add("student");
    if (isDone && maze.student?.goesWrong) {
      const where = unreached.length > 0 ? `, at ${stateName(maze, unreached[0])}` : "";
      this.say(".sentence", `Your search goes wrong here${where}.`);
      this.say(".result", `Goes wrong at step ${steps}`);
    } else {
      const deed = current ? `takes up ${nameOf(current)}` : "has taken up no cell";
      this.say(".sentence", `Your search ${deed}.`);
      this.say(".result", "Right so far");
    }
  }
}
