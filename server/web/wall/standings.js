// A tournament's table, with the tie-breaks that put equal points in order.

import { classes, h } from "../lib/dom.js";
import { label, t } from "../lib/i18n.js";
import { range } from "../lib/numbers.js";
import { fitted } from "../ui/fit.js";
import { table } from "../ui/tables.js";

const ROWS_IN_A_COLUMN = 20;
const ROWS_BESIDE_BOARDS = 24;
const MOST_COLUMNS = 3;

/**
 * @param {Wire.Tournament} tournament
 * @param {boolean} isAlone Beside the boards there is space for one column.
 */
export function standingsCard({ system, round, rounds, finished, standings }, isAlone) {
  const isSwiss = system === "swiss";
  const rows = standings.map(({ player, rank, name, half_points, buchholz, berger, wins }) => ({
    key: player,
    cells: [
      h("span", classes("rank", { [`place-${rank}`]: half_points > 0 }), rank),
      name,
      half_points / 2,
      ...(isSwiss ? [buchholz / 2] : []),
      berger / 4,
      wins,
    ],
  }));
  const tieBreaks = [...(isSwiss ? [t("tournament.buchholz")] : []), t("tournament.berger"), t("export.column.wins")];
  const headings = ["", t("join.name"), t("tournament.points"), ...tieBreaks];
  const columns = Math.min(Math.ceil(rows.length / ROWS_IN_A_COLUMN), isAlone ? MOST_COLUMNS : 1);
  const each = Math.min(Math.ceil(rows.length / columns), isAlone ? ROWS_IN_A_COLUMN : ROWS_BESIDE_BOARDS);
  return h(
    "aside",
    { class: classes("card tournament", { alone: isAlone }), style: { "--columns": columns }, afterRender: fitted },
    h("h2", {}, finished ? t("web.final_standings") : label("tournament.round", { round, rounds })),
    h(
      "div",
      "tables",
      range(columns).map((column) => table(headings, rows.slice(column * each, (column + 1) * each))),
    ),
    isAlone && h("small", {}, t("tournament.tie_breaks")),
  );
}
