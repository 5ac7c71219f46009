// What anyone may see of a race: its clock, and who is ahead.

import { classes, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { formatTime } from "../lib/numbers.js";
import { redrawIn } from "../lib/redraw.js";
import { nameLength } from "../ui/fit.js";
import { sideOf } from "./board.js";
import { rankingName } from "./text.js";

const LOW_TIME_MS = 10_000;

/** @param {Wire.RaceView} race */
export function raceTitle({ goal, distance, ranking }) {
  return t("race.settings", { side: sideOf(goal), count: distance, wins: rankingName(ranking) });
}

/** @param {Wire.RaceView} race */
export function raceSentence({ phase, standings, racers }) {
  const [best] = standings;
  if (phase === "waiting" || phase === "countdown") return t("race.racers", { count: racers });
  if (phase === "finished" && best?.solved) return t("race.won", { name: best.name });
  return t("race.status.solved", { solved: standings.filter(({ solved }) => solved).length, racers });
}

/**
 * @param {Wire.RaceView} race
 * @param {number} receivedAt
 */
export function countdown({ phase, countdown_ms }, receivedAt) {
  if (phase === "finished") return t("puzzle_room.closed");
  if (phase === "waiting") return t("web.race.waiting");
  if (countdown_ms === null) return t("tiles.gate.ready");
  const left = countdown_ms - (performance.now() - receivedAt);
  if (left > 0) redrawIn((left % 1000) + 1);
  const seconds = Math.max(1, Math.ceil(left / 1000));
  return h("span", { class: "countdown", key: seconds }, seconds);
}

/**
 * @param {Wire.RaceView} race
 * @param {number} receivedAt
 */
export function timeLeft({ limit_ms, elapsed_ms, clock_running }, receivedAt) {
  const left = Math.max(0, limit_ms - elapsed_ms - (clock_running ? performance.now() - receivedAt : 0));
  if (clock_running && left > 0) redrawIn((left % 1000) + 1);
  return h("span", { class: classes("time", { low: left < LOW_TIME_MS }), role: "timer" }, formatTime(left));
}

/**
 * @param {Wire.RaceView} race
 * @param {{most?: number, marked?: string | undefined, open?: (id: string) => unknown}} look
 */
export function standings({ standings, goal, start }, { most, marked, open }) {
  const row = (/** @type {Wire.RaceStanding} */ { id, name, rank, moves, time_ms, placed, resigned, away }) => {
    const unsolved = resigned ? t("tiles.row.gave_up") : away ? t("link.offline") : `${placed}/${goal.length - 1}`;
    const cells = [
      h("span", `rank place-${rank}`, rank ?? "·"),
      h("strong", { style: nameLength(name) }, name),
      start && h("small", {}, t("puzzle_room.moves", { count: moves })),
      start && h("span", "score", time_ms === null ? unsolved : formatTime(time_ms, true)),
    ];
    const props = { class: classes("racer", { solved: rank }), style: { "--done": placed / (goal.length - 1) } };
    const line = open ? h("button", { ...props, onclick: () => open(id) }, cells) : h("div", props, cells);
    return h("li", { key: id, "aria-current": id === marked }, line);
  };
  return h("ol", "racers", standings.slice(0, most).map(row));
}
