// The two seats, with their clocks.

import { classes, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { formatTime } from "../lib/numbers.js";
import { redrawIn } from "../lib/redraw.js";
import { nameLength } from "../ui/fit.js";
import { COLOURS, colourName, hasFreeSeat, occupantName, toAct } from "./text.js";

const LOW_TIME_MS = 10_000;

/**
 * @param {Wire.GameView} game
 * @param {number} receivedAt When the view came. The running clock has gone down since.
 * @param {string} [me]
 */
export function players(game, receivedAt, me) {
  const seat = (/** @type {Wire.Colour} */ colour) => {
    const acting = !game.result && !hasFreeSeat(game) && toAct(game) === colour;
    const isAway = !game.result && game.away.includes(colour);
    const isMe = game[`${colour}_id`] === me && game.black_id !== game.white_id;
    return h(
      "div",
      classes("player", { acting, winner: game.result?.winner === colour, away: isAway }),
      h("span", { class: `disc ${colour}`, role: "img", "aria-label": colourName(colour) }),
      h("strong", { style: nameLength(occupantName(game, colour)) }, occupantName(game, colour)),
      (isAway || isMe) && h("small", {}, t(isAway ? "game.away" : "game.you")),
      game.clock && timeLeft(game.clock, colour, receivedAt),
    );
  };
  return h("div", classes("players", { timed: game.clock }), COLOURS.map(seat));
}

/**
 * @param {Wire.ClockView} clocks
 * @param {Wire.Colour} colour
 * @param {number} receivedAt
 */
function timeLeft(clocks, colour, receivedAt) {
  const isRunning = clocks.running === colour;
  const left = Math.max(0, clocks[`${colour}_ms`] - (isRunning ? performance.now() - receivedAt : 0));
  const low = left < LOW_TIME_MS;
  if (isRunning && left > 0) redrawIn(low ? 100 : (left % 1000) + 1);
  return h("span", { class: classes("clock", { low }), role: "timer" }, formatTime(left, low));
}
