// A puzzle for one, with hints, and for those who watch it.

import { h } from "../lib/dom.js";
import { label, t } from "../lib/i18n.js";
import { button, PRIMARY } from "../ui/controls.js";
import { STEP_KEYS } from "../ui/playback.js";
import { RoomScreen, roomLayout } from "../ui/room.js";
import { counters } from "../ui/tables.js";
import { goalFigure, placeholderBoard, sideOf, swapped, tileBoard } from "./board.js";
import { arrowsSetting, PlayableBoard, tileToward } from "./playable-board.js";
import { moveArrows, Replay } from "./replay.js";

/** @param {Wire.PuzzleView} puzzle */
const hinted = ({ board, hint }) => (board && hint ? tileToward(board, hint) : undefined);

/**
 * @param {RoomProps<Wire.PuzzleView>} props
 * @param {boolean} isPlayer
 */
function sentence({ update, view: puzzle }, isPlayer) {
  const { solved, shown, hints, moves: count, name } = puzzle;
  if (solved && shown) return label("puzzle_room.solved_by_host");
  if (solved) return label(hints ? "puzzle_room.solved_with_hints_in" : "puzzle_room.solved_in", { count });
  if (update.finished) return t("puzzle_room.closed");
  if (puzzle.thinking) return t("tiles.thinking");
  if (puzzle.gave_up) return t("puzzle.out_of_nodes");
  if (puzzle.solving) return t("tiles.solving");
  if (!isPlayer) return t("tiles.someone_plays", { name });
  const tile = hinted(puzzle);
  if (tile) return t("web.puzzle.hint", { tile });
  return t(puzzle.board && !update.actions?.includes("slide") ? "game.paused" : "web.race.go");
}

/** @param {Wire.PuzzleView} puzzle */
export const title = ({ name, goal }) => `${name} · ${t("puzzle_room.settings", { side: sideOf(goal) })}`;

/**
 * The room as a watcher sees it.
 * @param {RoomProps<Wire.PuzzleView>} props
 * @returns {Layout}
 */
export function layout(props, moves = props.view.moves, isPlayer = false) {
  const { goal, board, solved, optimum } = props.view;
  const counts = counters([t("tiles.moves"), moves], [t("tiles.shortest"), optimum ?? "–"]);
  return {
    shape: "puzzle",
    isClosed: props.update.finished && !solved,
    summary: h("div", "scoreboard card", goalFigure(goal), counts),
    board: board
      ? tileBoard(board, { solved, marked: hinted(props.view) })
      : placeholderBoard(t("puzzle_room.dealing")),
    panel: h("p", { class: "sentence urgent", role: "status" }, sentence(props, isPlayer)),
  };
}

/** @extends {RoomScreen<Wire.PuzzleView>} */
export class Screen extends RoomScreen {
  /** @type {PlayableBoard<Wire.PuzzleView>} */
  #board = new PlayableBoard(this, ({ id, board, goal, moves, line }) =>
    board && id === this.props.session.me ? { goal, tiles: board, moves, isPlaying: !line } : undefined,
  );
  #replay = new Replay(Infinity);

  render() {
    const { view: puzzle, session } = this.props;
    const [playing, { line, start }] = [this.#board.progress, puzzle];
    const replayed = line && this.#replay.step(line.tiles.length);
    const shown = layout(this.props, playing?.moves ?? replayed ?? undefined, puzzle.id === session.me);
    if (playing) shown.board = this.#board.render(playing.tiles, hinted(puzzle));
    const replay = [];
    if (line?.moves && start && replayed !== null) {
      if (replayed < line.tiles.length) shown.board = tileBoard(line.tiles.slice(0, replayed).reduce(swapped, start));
      replay.push(this.#replay.controls(line.tiles.length), moveArrows(line.moves, replayed));
    }
    return roomLayout({ ...shown, panel: [shown.panel, replay, h("div", "actions", this.#buttons())] });
  }

  /** @param {string} key */
  onKey(key) {
    const [step, { line }] = [STEP_KEYS[key], this.props.view];
    if (step && line) this.#replay.go(this.#replay.step(line.tiles.length) + step);
    return Boolean(step && line) || this.#board.onKey(key);
  }

  #buttons() {
    const { inRoom } = this;
    const { session, update, view: puzzle } = this.props;
    const playing = { keepsPlace: this.#board.progress };
    const helped = session.hall.no_hints ? {} : playing;
    const another = () => session.enter({ create: { puzzle: { goal: puzzle.goal, distance: puzzle.optimum } } });
    return [
      update.finished &&
        puzzle.id === session.me &&
        !session.hall.no_free_play &&
        button(label("tiles.key.new_board"), another, PRIMARY),
      this.actionButton("undo", "tiles.key.undo", (undo) => ({ undo }), playing),
      this.actionButton("restart", "tiles.key.restart", () => ({ puzzle: { ...inRoom, action: "restart" } }), playing),
      this.actionButton("hint", "tiles.key.hint", () => ({ hint: inRoom }), helped),
      puzzle.solving
        ? this.actionButton("pace", "key.pause", () => ({ pace: { ...inRoom, paused: true } }))
        : this.actionButton("solve", "tiles.key.solve", () => ({ puzzle: { ...inRoom, action: "solve" } }), helped),
      this.#board.progress && arrowsSetting(),
    ];
  }
}
