// After a race: one attempt, replayed beside a shortest solution.

import { classes, h } from "../lib/dom.js";
import { label, t } from "../lib/i18n.js";
import { redrawIn } from "../lib/redraw.js";
import { button } from "../ui/controls.js";
import { nameLength } from "../ui/fit.js";
import { stepper } from "../ui/playback.js";
import { captioned, swapped, tileBoard } from "./board.js";

const STEP_MS = 600;
/** A longer attempt shows this many moves around the one in hand. */
const MOST_SHOWN = 120;
/** @type {Record<string, string>} */
const ARROWS = { U: "↑", D: "↓", L: "←", R: "→" };

/** @param {Wire.RaceView} race */
export function lastStep({ solution, attempt }) {
  return Math.max(solution?.tiles.length ?? 0, attempt?.line.tiles.length ?? 0);
}

/**
 * A list of the blank's moves. `made` of them are on the board.
 * @param {Wire.Moves} moves
 * @param {number} made
 * @param {string[] | null} [marks]
 */
export function moveArrows(moves, made, marks) {
  const first = Math.max(0, Math.min(made - MOST_SHOWN / 2, moves.length - MOST_SHOWN));
  const arrows = [...moves.slice(first, first + MOST_SHOWN)].map((move, offset) => {
    const [away, current] = [marks?.[first + offset] === "away", first + offset === made - 1];
    return h("span", { class: classes("step", { away, current }), title: away && t("web.race.away") }, ARROWS[move]);
  });
  return h("p", "steps", arrows);
}

/**
 * Both boards after `step` moves.
 * @param {Wire.RaceView} race
 * @param {Wire.Board} start
 * @param {number} step
 */
export function sideBySide({ solution, attempt, standings }, start, step) {
  /** @type {(name: string, line: Wire.Line, marks?: string[] | null) => Child} */
  const replay = (name, { moves, tiles }, marks) => {
    const made = Math.min(step, tiles.length);
    return captioned(
      [h("strong", { style: nameLength(name) }, name), h("span", {}, `${made} / ${tiles.length}`)],
      tileBoard(tiles.slice(0, made).reduce(swapped, start), {
        marked: marks?.[made - 1] === "away" ? tiles[made - 1] : undefined,
      }),
      moveArrows(moves, made, marks),
    );
  };
  const name = standings.find(({ id }) => id === attempt?.id)?.name ?? "";
  return h(
    "div",
    "pair",
    attempt && replay(name, attempt.line, attempt.marks),
    solution && replay(t("tiles.shortest"), solution),
  );
}

/** @param {Wire.RaceView} race */
export function verdict({ optimum, attempt }) {
  const away = attempt?.marks?.filter((mark) => mark === "away").length;
  return [
    optimum !== null && h("p", {}, t("web.race.optimum", { count: optimum })),
    !!away && h("p", "wrong", t("web.race.away_count", { count: away })),
  ];
}

/** Where a replay has got to. */
export class Replay {
  #step;
  /** When it began to play by itself, from `#step`. @type {number | undefined} */
  #since;

  constructor(step = 0) {
    this.#step = step;
  }

  /** @param {number} last */
  step(last) {
    if (this.#since === undefined) return Math.min(this.#step, last);
    const played = performance.now() - this.#since;
    const step = this.#step + Math.floor(played / STEP_MS);
    if (step >= last) this.go(last);
    else redrawIn(STEP_MS - (played % STEP_MS));
    return Math.min(step, last);
  }

  /** @param {number} step */
  go(step) {
    this.#step = Math.max(step, 0);
    this.#since = undefined;
  }

  /** @param {number} last */
  play(last) {
    this.#step = this.step(last) % Math.max(last, 1);
    this.#since = performance.now();
  }

  /** @param {number} last */
  controls(last) {
    const step = this.step(last);
    const isPlaying = this.#since !== undefined;
    const toggle = () => (isPlaying ? this.go(step) : this.play(last));
    const play = button(label(isPlaying ? "key.pause" : "history.replay"), toggle, { key: "toggle" });
    return h(
      "div",
      "replay heading",
      stepper(step, last, (to) => this.go(to), { step: (by) => this.go(this.step(last) + by) }),
      play,
    );
  }
}
