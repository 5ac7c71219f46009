// The two seats, with their clocks.

import { classes, h } from "../lib/dom.js";
import { redrawIn } from "../lib/frame.js";
import { clock, t } from "../lib/words.js";
import { COLOURS, colourName, hasFreeSeat, sitterName, toAct } from "./words.js";

const LOW_TIME_MS = 10_000;

/**
 * @param {Wire.Game} game
 * @param {number} seenAt When the view came. The running clock has gone down since.
 * @param {string} [me]
 */
export function players(game, seenAt, me) {
  const seat = (/** @type {Wire.Colour} */ colour) => {
    const acting = !game.result && !hasFreeSeat(game) && toAct(game) === colour;
    const isAway = !game.result && game.away.includes(colour);
    const isMe = game[`${colour}_id`] === me && game.black_id !== game.white_id;
    return h(
      "div",
      classes("player", { acting, winner: game.result?.winner === colour, away: isAway }),
      h("span", { class: `disc ${colour}`, role: "img", "aria-label": colourName(colour) }),
      h("strong", {}, sitterName(game, colour)),
      (isAway || isMe) && h("small", {}, t(isAway ? "game.away" : "game.you")),
      game.clock && timeLeft(game.clock, colour, seenAt),
    );
  };
  return h("div", "players", COLOURS.map(seat));
}

/**
 * @param {Wire.Clock} clocks
 * @param {Wire.Colour} colour
 * @param {number} seenAt
 */
function timeLeft(clocks, colour, seenAt) {
  const isRunning = clocks.running === colour;
  const left = Math.max(0, clocks[`${colour}_ms`] - (isRunning ? performance.now() - seenAt : 0));
  const low = left < LOW_TIME_MS;
  if (isRunning && left > 0) redrawIn(low ? 100 : (left % 1000) + 1);
  return h("span", { class: classes("clock", { low }), role: "timer" }, clock(left, low));
}
