// A study board, for its leader, its followers and the wall.

import { board } from "../gomoku/board.js";
import { commentaryLines, commentarySwitch, threatsIn } from "../gomoku/commentary.js";
import { moveList, moveLog } from "../gomoku/moves.js";
import { StonePlacer } from "../gomoku/placing.js";
import { ruleName } from "../gomoku/text.js";
import { h } from "../lib/dom.js";
import { capitalised, inLanguage, label, t } from "../lib/i18n.js";
import { saveFile } from "../lib/save-file.js";
import { button, PRIMARY } from "../ui/controls.js";
import { STEP_KEYS, stepper } from "../ui/playback.js";
import { RoomScreen, roomLayout } from "../ui/room.js";
import { openPlayOnForm } from "./forms.js";
import { bestMoves, heading, sentence, variationList } from "./panels.js";

/** @param {Wire.StudyView} study */
export const title = ({ size, rule }) => t("study.title", { size, rule: ruleName(rule) });

/**
 * @param {RoomProps<Wire.StudyView>} props
 * @param {import("../gomoku/board.js").BoardOptions} [options]
 */
function studyBoard({ update, view: study }, options) {
  // An exercise numbers its stones, which the best moves' numbers and the threats would hide.
  const { exercise } = study;
  return board(
    update.room,
    { ...study, analysis: exercise ? null : study.analysis },
    {
      numberedFrom: study.numbered_from ?? undefined,
      threats: exercise ? undefined : threatsIn(study),
      crossed: exercise?.wrong,
      winning: study.winning_line,
      ...options,
    },
  );
}

/** @param {RoomProps<Wire.StudyView>} props */
export function thumbnail({ update, view: study }) {
  return [board(update.room, study, { small: true }), h("p", "caption", study.name)];
}

/** @param {RoomProps<Wire.StudyView>} props */
export function layout(props) {
  const study = props.view;
  return {
    shape: "gomoku",
    isClosed: props.update.finished,
    summary: heading(study),
    board: studyBoard(props),
    panel: [
      sentence(study),
      commentaryLines(study),
      bestMoves(study),
      h("div", "wall-switch", commentarySwitch(study)),
    ],
  };
}

/** @extends {RoomScreen<Wire.StudyView>} */
export class Screen extends RoomScreen {
  #placer = new StonePlacer(this, () => this.allows("place"));
  #numbered = false;

  render() {
    const { update, view: study } = this.props;
    const shown = study.moves.length;
    const leads = this.allows("close");
    const press = (/** @type {string} */ point, /** @type {boolean} */ byTouch) =>
      leads && this.#placer.press(point, byTouch);
    const seek = (/** @type {number} */ count) => this.#seek(study.variation, count);
    const number = () => (this.#numbered = !this.#numbered);
    const isAsking = Boolean(study.exercise?.wrong.length);
    return roomLayout({
      shape: "gomoku",
      isClosed: update.finished,
      summary: heading(study),
      board: studyBoard(this.props, {
        aimed: this.#placer.aimed,
        overlay: this.#placer.points(shown, press),
        ...(this.#numbered && { numberedFrom: 0 }),
      }),
      panel: [
        moveLog(study.moves),
        h(
          "div",
          { class: "status", role: "status" },
          sentence(study),
          this.#placer.confirmButton() ?? this.#nextButton(),
        ),
        !isAsking && [
          h(
            "div",
            "replay heading",
            leads && stepper(shown, study.line.length, seek, { step: (by) => this.#step(by) }),
            button(label("game.key.numbers"), number, { "aria-pressed": this.#numbered }),
          ),
          commentaryLines(study),
          bestMoves(study, this.allows("place") && ((point) => this.#placer.place(point))),
          variationList(study, (variation, count) => this.#seek(variation, count)),
          this.#buttons(leads),
          moveList({ moves: study.line, review: null, notes: study.notes }, shown, seek),
        ],
      ],
    });
  }

  /** @param {string} key */
  onKey(key) {
    const step = STEP_KEYS[key];
    if (step) this.#step(step);
    return Boolean(step);
  }

  /** @param {number} by */
  #step(by) {
    this.sendInOrder(({ update: { room, position } }) =>
      by > 0 ? this.allows("step") && { step: { room } } : this.allows("undo") && { undo: { room, position } },
    );
  }

  /**
   * @param {number} variation
   * @param {number} shown
   */
  #seek(variation, shown) {
    this.sendInOrder(({ update: { room, position } }) => ({
      study: { room, position, action: { seek: { variation, shown } } },
    }));
  }

  #nextButton() {
    const {
      update: { room, position },
      view: { exercise },
    } = this.props;
    if (!exercise || !this.allows("next")) return undefined;
    const next = () => this.send({ study: { room, position, action: "next" } });
    return button(capitalised(inLanguage(exercise.next) ?? ""), next, exercise.wrong.length > 0 ? {} : PRIMARY);
  }

  /** @param {boolean} leads */
  #buttons(leads) {
    const { session, view: study } = this.props;
    const mayOpen = session.welcome?.teacher || !(session.hall.no_free_play || session.hall.gathered);
    const save = () => saveFile(new Blob([study.sgf], { type: "application/x-go-sgf" }), "study.sgf");
    const copy = () => session.enter({ create: { study: { moves: study.sgf, shown: study.moves.length } } });
    return h(
      "div",
      "actions",
      mayOpen &&
        study.winning_line.length === 0 &&
        button(label("study.key.play_on"), () => openPlayOnForm(this, study)),
      mayOpen && !leads && button(label("study.key.copy"), copy),
      button(label("study.key.save"), save),
      commentarySwitch(study),
      this.actionButton("clear", "study.key.remove", (clear) => ({ clear }), { question: "study.confirm_remove" }),
    );
  }
}
