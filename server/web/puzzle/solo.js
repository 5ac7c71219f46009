// A puzzle for one, with hints, and for those who watch it.

import { h } from "../lib/dom.js";
import { label, t } from "../lib/i18n.js";
import { button, PRIMARY } from "../ui/controls.js";
import { RoomScreen, roomLayout } from "../ui/room.js";
import { counters } from "../ui/tables.js";
import { goalFigure, placeholderBoard, sideOf, tileBoard } from "./board.js";
import { arrowsSetting, PlayableBoard, tileToward } from "./playable-board.js";

/** @param {Wire.PuzzleView} puzzle */
const hinted = ({ board, hint }) => (board && hint ? tileToward(board, hint) : undefined);

/** @param {Wire.PuzzleView} puzzle */
function sentence(puzzle) {
  const tile = hinted(puzzle);
  if (puzzle.solved)
    return label(puzzle.shown ? "puzzle_room.solved_by_host" : "puzzle_room.solved_in", { count: puzzle.moves });
  if (puzzle.thinking) return t("tiles.thinking");
  if (puzzle.gave_up) return t("puzzle.out_of_nodes");
  return tile ? t("web.puzzle.hint", { tile }) : t("web.race.go");
}

/** @param {Wire.PuzzleView} puzzle */
export const title = ({ name, goal }) => `${name} · ${t("puzzle_room.settings", { side: sideOf(goal) })}`;

/**
 * The room as a watcher sees it.
 * @param {RoomProps<Wire.PuzzleView>} props
 * @returns {Layout}
 */
export function layout({ view: puzzle }, moves = puzzle.moves) {
  const { goal, board, solved, optimum } = puzzle;
  const counts = counters([t("tiles.moves"), moves], [t("tiles.shortest"), optimum ?? "–"]);
  return {
    summary: h("div", "scoreboard card", goalFigure(goal), counts),
    board: board ? tileBoard(board, { solved, marked: hinted(puzzle) }) : placeholderBoard(t("puzzle_room.dealing")),
    panel: h("p", { class: "sentence urgent", role: "status" }, sentence(puzzle)),
  };
}

/** @extends {RoomScreen<Wire.PuzzleView>} */
export class Screen extends RoomScreen {
  #board = new PlayableBoard(this.props.session);

  render() {
    const hostBoard = this.#hostBoard;
    const { summary, board, panel } = layout(this.props, hostBoard && this.#board.progress(hostBoard).moves);
    return roomLayout({
      summary,
      board: hostBoard ? this.#board.render(hostBoard, hinted(this.props.view)) : board,
      panel: [panel, h("div", "actions", this.#buttons())],
    });
  }

  /** @param {string} key */
  onKey(key) {
    return Boolean(this.#hostBoard && this.#board.onKey(key, this.#hostBoard));
  }

  #buttons() {
    const { inRoom, atPosition } = this;
    const { session, update, view: puzzle } = this.props;
    const ask = (/** @type {Wire.PuzzleAction} */ action) => () => this.send({ puzzle: { ...inRoom, action } });
    const another = () => session.enter({ create: { puzzle: { goal: puzzle.goal, distance: puzzle.optimum } } });
    if (!this.#hostBoard) {
      return update.finished && puzzle.id === session.me && button(label("tiles.key.new_board"), another, PRIMARY);
    }
    return [
      button(label("tiles.key.undo"), () => this.send({ undo: atPosition })),
      button(label("tiles.key.restart"), ask("restart")),
      !session.hall.no_hints && [
        button(label("game.key.hint"), () => this.send({ hint: inRoom })),
        puzzle.solving
          ? button(label("key.pause"), () => this.send({ pace: { ...inRoom, paused: true } }))
          : button(label("tiles.key.solve"), ask("solve")),
      ],
      arrowsSetting(),
    ];
  }

  get #hostBoard() {
    const { session, update, view } = this.props;
    const { id, board, goal, moves, solved } = view;
    const isPlaying = id === session.me && !solved && !update.finished;
    return isPlaying && board ? { ...this.inRoom, goal, tiles: board, moves } : undefined;
  }
}
