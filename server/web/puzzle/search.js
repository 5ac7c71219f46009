// A search, step by step: the node in hand, the head of the open list, and what each algorithm costs.

import { h } from "../lib/dom.js";
import { label, t } from "../lib/i18n.js";
import { formatNumber } from "../lib/numbers.js";
import { button, card } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { paceControls, STEP_KEYS, stepper } from "../ui/playback.js";
import { RoomScreen, roomLayout } from "../ui/room.js";
import { counters, table } from "../ui/tables.js";
import { captioned, goalFigure, placeholderBoard, sideOf, tileBoard } from "./board.js";
import { algorithmField } from "./forms.js";
import { moveArrows } from "./replay.js";
import { algorithmName } from "./text.js";

const SPEEDS = [10, 30, 100, 300, 700, 1500, 3000];
const OPEN_SHOWN = 5;
/** Seeking goes to this step, or to the end if that comes first. */
const THE_END = 1e9;

/** @param {Wire.SearchView} search */
const hasGivenUp = ({ snapshot, step, last_step }) => snapshot?.status === "searching" && step === last_step;

/**
 * The solution, or why there is none.
 * @param {Wire.SearchView} search
 */
function ending(search) {
  if (hasGivenUp(search)) return h("p", {}, t("lesson.gave_up"));
  if (search.snapshot?.status !== "solved") return null;
  return h("div", {}, h("small", {}, t("web.search.solution")), moveArrows(search.snapshot.path, 0));
}

/** @param {RoomProps<Wire.SearchView>} props */
function sentence({ update, view: search }) {
  const { snapshot } = search;
  if (update.finished) return t("puzzle_room.closed");
  if (hasGivenUp(search)) return t("lesson.limit");
  if (snapshot?.status === "solved") return t("lesson.found", { count: snapshot.path.length });
  if (snapshot?.status === "out_of_memory") return t("puzzle.out_of_memory");
  const step = label("search.step", { step: formatNumber(snapshot?.cost.expanded ?? 0) });
  return snapshot?.bound == null ? step : `${step} · ${t("lesson.bound", { bound: snapshot.bound })}`;
}

/** @param {Wire.Snapshot} snapshot */
function openList({ open, open_count }) {
  const node = (/** @type {Wire.Node} */ { board, g, h: rest }) =>
    h("div", { key: `${board}` }, captioned(`${g}+${rest}=${g + rest}`, tileBoard(board)));
  return card(
    t("web.search.open", { count: formatNumber(open_count) }),
    h("div", "nodes", open.slice(0, OPEN_SHOWN).map(node)),
  );
}

/** @param {Wire.SearchView} search */
function comparison({ comparison, algorithm }) {
  const rows = comparison.map(({ algorithm: name, moves, cost }) => ({
    marked: name === algorithm,
    cells: [
      algorithmName(name),
      moves ?? label("tour.compare.gave_up"),
      formatNumber(cost.expanded),
      formatNumber(cost.stored),
    ],
  }));
  const headings = [t("tiles.algorithm"), t("tiles.moves"), t("web.search.expanded"), t("web.search.stored")];
  return rows.length > 0 && h("div", "card comparison", table(headings, rows));
}

/** @param {Wire.SearchView} search */
export function title({ goal, algorithm }) {
  return t("search.settings", { side: sideOf(goal), algorithm: algorithmName(algorithm) });
}

/**
 * @param {RoomProps<Wire.SearchView>} props
 * @param {Child} [controls]
 * @returns {Layout}
 */
export function layout(props, controls) {
  const search = props.view;
  const { goal, start, snapshot } = search;
  const node = snapshot?.in_hand;
  const tiles = node?.board ?? start;
  const costs = counters(["g", node?.g ?? "–"], ["h", node?.h ?? "–"], ["f", node ? node.g + node.h : "–"]);
  return {
    shape: "search",
    isClosed: props.update.finished,
    summary: h("div", "scoreboard card", goalFigure(goal), costs),
    board: tiles
      ? tileBoard(tiles, { solved: snapshot?.status === "solved" })
      : placeholderBoard(t("puzzle_room.dealing")),
    panel: [
      // A running search would flood a screen reader.
      h("p", { class: "sentence urgent", "aria-live": search.paused ? "polite" : "off" }, sentence(props)),
      controls,
      ending(search),
      snapshot && openList(snapshot),
      comparison(search),
    ],
  };
}

/** @extends {RoomScreen<Wire.SearchView>} */
export class Screen extends RoomScreen {
  render() {
    const ledBy = h("p", "muted", t("web.led_by", { name: this.props.view.name }));
    return roomLayout(layout(this.props, this.allows("seek") ? this.#controls() : ledBy));
  }

  /** @param {string} key */
  onKey(key) {
    const step = this.allows("seek") && STEP_KEYS[key];
    if (step) this.#stepBy(step);
    return Boolean(step);
  }

  #controls() {
    const search = this.props.view;
    const change = () => {
      const field = algorithmField(search.algorithm);
      const submit = () => void this.#ask({ algorithm: field.value });
      const isPossible = () => this.allows("seek");
      openDialog(this, {
        title: t("tiles.algorithm"),
        submitLabel: label("game.change"),
        fields: [field],
        submit,
        isPossible,
      });
    };
    const seek = stepper(search.step, search.last_step ?? THE_END, (seek) => this.#ask({ seek }), {
      step: (by) => this.#stepBy(by),
    });
    return [
      h("div", "replay heading", seek, button(t("tiles.algorithm"), change)),
      paceControls(this, (view) => view, SPEEDS),
    ];
  }

  /** @param {number} by */
  #stepBy(by) {
    this.sendInOrder(({ view }) => ({ puzzle: { ...this.inRoom, action: { seek: Math.max(0, view.step + by) } } }));
  }

  /** @param {Wire.PuzzleAction} action */
  #ask(action) {
    this.send({ puzzle: { ...this.inRoom, action } });
  }
}
