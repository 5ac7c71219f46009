// A search, laid open: the node in hand, the head of the open list, and what each algorithm costs.

import { h } from "../lib/dom.js";
import { grouped, label, t } from "../lib/words.js";
import { button, card } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { figures, table } from "../ui/room.js";
import { paceControls, STEP_KEYS, stepper } from "../ui/transport.js";
import { algorithmField, algorithmName } from "./begin.js";
import { captioned, emptyTray, goalFigure, sideOf, tray } from "./tiles.js";

const SPEEDS = [10, 30, 100, 300, 700, 1500, 3000];
const OPEN_SHOWN = 5;

/** @param {Wire.Snapshot | null} snapshot */
function sentence(snapshot) {
  if (snapshot?.status === "solved") return t("lesson.found", { count: snapshot.path.length });
  if (snapshot?.status === "out_of_memory") return t("puzzle.out_of_memory");
  const step = label("search.step", { step: grouped(snapshot?.cost.expanded ?? 0) });
  return snapshot?.bound == null ? step : `${step} · ${t("lesson.bound", { bound: snapshot.bound })}`;
}

/** @param {Wire.Snapshot} snapshot */
function openList({ open, open_count }) {
  const node = (/** @type {Wire.Node} */ { board, g, h: rest }) =>
    h("div", { key: `${board}` }, captioned(`${g}+${rest}=${g + rest}`, tray(board)));
  return card(
    t("web.search.open", { count: grouped(open_count) }),
    h("div", "nodes", open.slice(0, OPEN_SHOWN).map(node)),
  );
}

/** @param {Wire.Search} search */
function comparison({ comparison, algorithm }) {
  const rows = comparison.map(({ algorithm: name, moves, cost }) => ({
    marked: name === algorithm,
    cells: [algorithmName(name), moves ?? label("tour.compare.gave_up"), grouped(cost.expanded), grouped(cost.stored)],
  }));
  const headings = [t("tiles.algorithm"), t("tiles.moves"), t("web.search.expanded"), t("web.search.stored")];
  return rows.length > 0 && h("div", "card comparison", table(headings, rows));
}

/**
 * @param {Wire.Search} search
 * @param {Child} [controls]
 * @returns {Layout}
 */
export function searchLayout(search, controls) {
  const { goal, start, snapshot, algorithm } = search;
  const node = snapshot?.in_hand;
  const tiles = node?.board ?? start;
  const costs = figures(["g", node?.g ?? "–"], ["h", node?.h ?? "–"], ["f", node ? node.g + node.h : "–"]);
  return {
    title: t("search.settings", { side: sideOf(goal), algorithm: algorithmName(algorithm) }),
    above: h("div", "scoreboard card", goalFigure(goal), costs),
    picture: tiles ? tray(tiles, { solved: snapshot?.status === "solved" }) : emptyTray(t("puzzle_room.dealing")),
    panel: [
      // A running search would flood a screen reader.
      h("p", { class: "sentence urgent", "aria-live": search.paused ? "polite" : "off" }, sentence(snapshot)),
      controls,
      snapshot && openList(snapshot),
      comparison(search),
    ],
  };
}

export default class SearchScreen {
  /** @param {Visit} visit */
  constructor(visit) {
    this.visit = visit;
  }

  /** @param {Seen} seen */
  draw(seen) {
    const search = /** @type {Wire.Search} */ (seen.view.search);
    if (!this.#leads(seen)) return searchLayout(search, h("p", "faint", t("web.led_by", { name: search.name })));
    const change = () => {
      const field = algorithmField(search.algorithm);
      const submit = () => void this.#ask(seen, { algorithm: field.value });
      openDialog({ title: t("tiles.search"), action: label("game.change"), fields: [field], submit });
    };
    const seek = stepper(search.step, search.last_step ?? search.step + 1, (seek) => this.#ask(seen, { seek }));
    const pace = paceControls(this.visit, seen.room, search, SPEEDS);
    return searchLayout(search, [pace, h("div", "heading", seek, button(t("tiles.algorithm"), change))]);
  }

  /**
   * @param {string} key
   * @param {Seen} seen
   */
  press(key, seen) {
    const step = this.#leads(seen) && STEP_KEYS[key];
    if (step) void this.#ask(seen, { seek: Math.max(0, (seen.view.search?.step ?? 0) + step) });
    return Boolean(step);
  }

  /** @param {Seen} seen */
  #leads({ view, finished }) {
    return !finished && view.search?.leader === this.visit.me;
  }

  /**
   * @param {Seen} seen
   * @param {object} action
   */
  #ask({ room }, action) {
    return this.visit.send("puzzle", { room, action });
  }
}
