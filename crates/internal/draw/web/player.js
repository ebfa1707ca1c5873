// Keeps the current step, and moves it on while the page plays.

/** At the usual speed, the searches take about this long, and so does reading a route back. */
const SEARCH_SECONDS = 15;
const READING_SECONDS = 6;
/** The fewest steps a second at the usual speed, so that a small maze is not dull. */
const LEAST_PACE = 1.5;
/** A longer gap between two frames means that the tab was hidden, and is not made up for. */
const LONGEST_FRAME_SECONDS = 0.25;

export class Player {
  step = 0;
  lastStep = 0;
  /** How many times the usual speed it plays at. The usual speed depends on the size of the maze. */
  speed = 1;
  /** The steps between which a route is read back. They are few, so they have a pace of their own. */
  reading = { from: 0, to: 0 };
  /** The browser's number for the frame that is awaited, or 0 while the player is paused. */
  frame = 0;

  /** @param {() => void} render Is called whenever there is something new to show. */
  constructor(render) {
    this.render = render;
  }

  get isPlaying() {
    return this.frame !== 0;
  }

  /** Pauses at the first step of two searches.
   * @param {import("./replay.js").Replay} bfs
   * @param {number} lastStep */
  load(bfs, lastStep) {
    this.lastStep = lastStep;
    this.reading = { from: bfs.searchSteps, to: bfs.steps };
    this.seek(0);
  }

  /** Pauses at `step`. @param {number} step */
  seek(step) {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.step = Math.max(0, Math.min(this.lastStep, step));
    this.render();
  }

  /** How many steps a second to play now, and the step up to which that pace holds. */
  pace() {
    const { step, lastStep, reading } = this;
    const isReading = step >= reading.from && step < reading.to;
    const usual = isReading
      ? (reading.to - reading.from) / READING_SECONDS
      : lastStep / SEARCH_SECONDS;
    const until = [reading.from, reading.to].find((edge) => step < edge) ?? lastStep;
    return { perSecond: Math.max(LEAST_PACE, usual) * this.speed, until };
  }

  /** Pauses if it is playing, and otherwise plays. At the last step, it starts again. */
  toggle() {
    if (this.isPlaying) return this.seek(this.step);
    if (this.step === this.lastStep) this.step = 0;
    let before = performance.now();
    // The part of a step whose time has passed, but which has not been taken yet.
    let owed = 0;
    /** @param {number} now */
    const tick = (now) => {
      const { perSecond, until } = this.pace();
      owed += Math.max(0, Math.min((now - before) / 1000, LONGEST_FRAME_SECONDS)) * perSecond;
      before = now;
      const next = Math.min(until, this.step + Math.floor(owed));
      owed %= 1;
      if (next >= this.lastStep) return this.seek(next);
      this.frame = requestAnimationFrame(tick);
      if (next === this.step) return;
      this.step = next;
      this.render();
    };
    this.frame = requestAnimationFrame(tick);
    this.render();
  }
}
