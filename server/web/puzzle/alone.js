// A puzzle for one, with hints, and for those who watch it.

import { h } from "../lib/dom.js";
import { label, t } from "../lib/words.js";
import { button, PRIMARY } from "../ui/controls.js";
import { figures } from "../ui/room.js";
import { arrowsSetting, Slider, tileToward } from "./slider.js";
import { emptyTray, goalFigure, sideOf, tray } from "./tiles.js";

/** @param {Wire.Puzzle} puzzle */
const hinted = ({ board, hint }) => (board && hint ? tileToward(board, hint) : undefined);

/** @param {Wire.Puzzle} puzzle */
function sentence(puzzle) {
  const tile = hinted(puzzle);
  if (puzzle.solved)
    return label(puzzle.shown ? "puzzle_room.solved_by_host" : "puzzle_room.solved_in", { count: puzzle.moves });
  if (puzzle.thinking) return t("tiles.thinking");
  if (puzzle.gave_up) return t("puzzle.out_of_nodes");
  return tile ? t("web.puzzle.hint", { tile }) : t("web.race.go");
}

/**
 * The room as a watcher sees it.
 * @param {Wire.Puzzle} puzzle
 * @returns {Layout}
 */
export function puzzleLayout(puzzle, moves = puzzle.moves) {
  const { name, goal, board, solved, optimum } = puzzle;
  const counts = figures([t("tiles.moves"), moves], [t("tiles.shortest"), optimum ?? "–"]);
  return {
    title: `${name} · ${t("puzzle_room.settings", { side: sideOf(goal) })}`,
    above: h("div", "scoreboard card", goalFigure(goal), counts),
    picture: board ? tray(board, { solved, marked: hinted(puzzle) }) : emptyTray(t("puzzle_room.dealing")),
    panel: h("p", { class: "sentence urgent", role: "status" }, sentence(puzzle)),
  };
}

export default class PuzzleScreen {
  /** @param {Visit} visit */
  constructor(visit) {
    this.visit = visit;
    this.slider = new Slider(visit);
  }

  /** @param {Seen} seen */
  draw(seen) {
    const { visit } = this;
    const [puzzle, held, { room, position }] = [/** @type {Wire.Puzzle} */ (seen.view.puzzle), this.#held(seen), seen];
    const layout = puzzleLayout(puzzle, held && this.slider.progress(held).moves);
    const ask = (/** @type {string} */ action) => () => visit.send("puzzle", { room, action });
    const another = () => visit.enter("create", { puzzle: { goal: puzzle.goal, distance: puzzle.optimum } });
    const actions = [
      held && button(label("tiles.key.undo"), () => visit.send("undo", { room, position })),
      held && button(label("tiles.key.restart"), ask("restart")),
      held &&
        !visit.hall.no_hints && [
          button(label("game.key.hint"), () => visit.send("hint", { room })),
          puzzle.solving
            ? button(label("key.pause"), () => visit.send("pace", { room, paused: true }))
            : button(label("tiles.key.solve"), ask("solve")),
        ],
      held && arrowsSetting(),
      seen.finished && puzzle.id === visit.me && button(label("tiles.key.new_board"), another, PRIMARY),
    ];
    const picture = held ? this.slider.draw(held, hinted(puzzle)) : layout.picture;
    return { ...layout, picture, panel: [layout.panel, h("div", "actions", actions)] };
  }

  /**
   * @param {string} key
   * @param {Seen} seen
   */
  press(key, seen) {
    const held = this.#held(seen);
    return Boolean(held && this.slider.press(key, held));
  }

  /** @param {Seen} seen */
  #held({ room, view, finished }) {
    const { id, board, goal, moves, solved } = /** @type {Wire.Puzzle} */ (view.puzzle);
    return id === this.visit.me && board && !solved && !finished ? { room, goal, tiles: board, moves } : undefined;
  }
}
