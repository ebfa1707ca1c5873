// The panel of one search: its sentence, its picture, its counts, and its queue or stack.

import { layOut } from "./layout.js";
import { place } from "./maze.js";
import { drawPicture } from "./picture.js";
import { wayTo } from "./replay.js";
import { sentence } from "./story.js";
import {
  aboutState,
  countOf,
  METHODS,
  moveName,
  nameOf,
  numberName,
  numbersNote,
  result,
  routeInWords,
  waitingHeading,
} from "./words.js";

/** More cells of a queue or a stack than this never fit on its line. */
const MOST_LISTED = 16;
/** A move of a route takes at most this many pixels of that line. */
const MOVE_WIDTH = 19;

/** @typedef {import("./replay.js").Moment} Moment */

/**
 * What both panels are to show.
 * @typedef {object} View
 * @property {boolean} isPlaying
 * @property {boolean} hasAllNumbers Whether every cell that has been reached is numbered.
 * @property {number | null} pointed The state that the reader points at, if any.
 * @property {import("./colours.js").Palette} palette
 */

/** @type {(tag: string, textContent: string) => HTMLElement} */
const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

export class Panel {
  /**
   * @param {HTMLElement} section
   * @param {import("./replay.js").Replay} replay
   * @param {import("./replay.js").Replay} survey A search that knows every state's distance.
   */
  constructor(section, replay, survey) {
    this.section = section;
    this.replay = replay;
    this.survey = survey;
    this.now = replay.at(0);
    this.canvas = /** @type {HTMLCanvasElement} */ (this.part("canvas"));
    /** Where the grids were last drawn. @type {import("./layout.js").Layout | null} */
    this.layout = null;
    this.say("h2", METHODS[replay.method]);
    this.say(".waiting-name", replay.hasQueue ? "In the queue" : "On the stack");
    this.say(".number-name", `Its ${numberName(replay)}`);
    this.say(".route", replay.route.length > 1 ? routeInWords(replay) : "");
    this.part("details").hidden = replay.route.length <= 1;
  }

  /** @param {string} selector */
  part(selector) {
    return /** @type {HTMLElement} */ (this.section.querySelector(selector));
  }

  /** Sets a text. One that stays the same is left alone, so that a screen reader does not repeat it.
   * @param {string} selector
   * @param {string} text */
  say(selector, text) {
    if (this.part(selector).textContent !== text) this.part(selector).textContent = text;
  }

  /** Goes to the player's step, and decides where the grids go. It is called before `show`.
   * @param {import("./player.js").Player} player
   * @param {number | null} level The level that the reader has chosen, if any.
   * @param {number} room The greatest height of the picture. */
  arrange({ step, isPlaying }, level, room) {
    this.now = this.replay.at(step);
    const { replay, maze, current, latest } = this.now;
    let followed = current ?? latest;
    // A queue jumps from level to level at almost every step, which would flicker. So while it
    // plays, the picture keeps to the cell of the route that is as far out as the search.
    if (isPlaying && replay.hasQueue)
      followed = replay.route[followed?.moves] ?? replay.arrivals[0];
    const largeLevel = level ?? place(maze, followed?.state ?? 0).level;
    this.layout = layOut(maze, this.canvas.clientWidth, room, largeLevel, level !== null);
  }

  /** @param {View} view
   * @param {import("./replay.js").Arrival[]} shortest A shortest route, to compare with. */
  show(view, shortest) {
    const { replay, survey, layout, now } = this;
    const { pointed } = view;
    if (!layout) return;
    const nearest = survey.bestAt(pointed, survey.arrivals);
    const own = replay.bestAt(pointed, now.reached);
    const holdsNumbers = drawPicture(this.canvas, layout, now, view, wayTo(own ?? nearest));

    this.section.classList.toggle("done", now.isDone);
    // A screen reader could not keep up with the sentences while they play.
    this.part(".sentence").setAttribute("aria-live", view.isPlaying ? "off" : "polite");
    this.say(
      ".note",
      pointed === null ? this.note(view, holdsNumbers) : aboutState(survey, pointed, nearest, own),
    );
    this.tell(now, shortest);
  }

  /** Says what the search has just done, and what it holds.
   * @param {Moment} now
   * @param {import("./replay.js").Arrival[]} shortest */
  tell(now, shortest) {
    const { replay, current, visited, waiting, isPastSearch } = now;
    this.say(".sentence", sentence(now));
    this.say(".result", result(now, shortest));
    this.say(".visited", String(visited.length));
    this.say(".waiting", String(waiting.length));
    this.say(".current", current ? nameOf(current) : "–");
    this.say(".number", String(current?.number ?? "–"));
    if (replay.hasQueue && replay.route.length > 1 && isPastSearch) this.listMoves(now);
    else this.listWaiting(now);
  }

  /** The line under the picture, while no cell is pointed at.
   * @param {View} view
   * @param {boolean} holdsNumbers */
  note({ hasAllNumbers }, holdsNumbers) {
    if (holdsNumbers && (hasAllNumbers || this.replay.hasQueue)) return numbersNote(this.replay);
    if (hasAllNumbers) return "The cells are too small here to hold numbers, so point at one.";
    if (this.layout?.strip) return "Click a small picture to see that level large.";
    return `Point at a cell for its ${numberName(this.survey)}.`;
  }

  /** @param {Moment} now */
  listWaiting(now) {
    const items = now.waiting.slice(0, MOST_LISTED).map((arrival) => {
      const item = element("li", `${nameOf(arrival)} `);
      item.append(element("b", String(arrival.number)));
      return item;
    });
    if (now.waiting.length > MOST_LISTED) items.push(element("li", "…"));
    this.say(".store-heading", waitingHeading(now));
    this.part(".store").replaceChildren(...items);
  }

  /** Lists the moves that have been read back, and at the last step reverses them.
   * @param {Moment} now */
  listMoves({ maze, route, isDone }) {
    // In both orders, the moves that matter are those nearest to the start.
    const fitting = Math.floor(this.canvas.clientWidth / MOVE_WIDTH);
    const moves = route.slice(1, fitting).map(moveName);
    if (route.length > fitting) moves.push("…");
    if (!isDone) moves.reverse();
    const item = element("li", moves.join(""));
    item.className = "moves";
    const order = isDone ? "reversed" : `read back from ${maze.terms.goalLetter}`;
    this.say(".store-heading", `${countOf(route.length - 1, "move")}, ${order}:`);
    this.part(".store").replaceChildren(item);
  }
}
