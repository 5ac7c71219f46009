// What the user can ask for at a gomoku board. The host decides whether they may.

import { h } from "../lib/dom.js";
import { label, t } from "../lib/words.js";
import { button, PRIMARY } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { paceControls } from "../ui/transport.js";
import { changeSeats } from "./begin.js";
import { hasFreeSeat, sitterName } from "./words.js";

const SPEEDS = [100, 300, 700, 1500, 3000, 6000, 12_000];
/** @type {Record<string, string>} */
const OFFERS = {
  undo: "game.offer.undo",
  clear: "game.offer.clear",
  draw: "game.offer.draw",
  rematch: "game.offer.rematch",
};

/**
 * A game as the user stands to it.
 * @typedef {object} Table
 * @property {Visit} visit
 * @property {Seen} seen
 * @property {Wire.Game} game
 * @property {Wire.Colour | undefined} mine With both seats, it is the one to act.
 * @property {(command: string, fields?: object) => Promise<boolean>} send For this position.
 */

/** @param {Table} table */
export function offer({ game, mine, send }) {
  const key = OFFERS[game.offer?.kind ?? ""];
  if (!game.offer || !key) return null;
  const { id, by } = game.offer;
  const answer = (/** @type {boolean} */ accept) => () => send("answer", { offer: id, accept });
  const buttons =
    mine === by
      ? button(label("game.key.withdraw"), answer(false))
      : [button(label("game.accept"), answer(true), PRIMARY), button(label("game.decline"), answer(false))];
  const sentence = mine === by ? t("game.offer.waiting") : t(key, { name: sitterName(game, by) });
  return h("div", "question", h("p", {}, sentence), mine && h("div", "actions", buttons));
}

/**
 * The choice of colours in Swap2.
 * @param {Table} table
 */
export function openingChoice({ game: { opening, result }, mine, send }) {
  if (result || !opening || opening.by !== mine || opening.stones > 0) return null;
  const choose = (/** @type {string} */ key, /** @type {string} */ choice) =>
    button(t(key), () => send("choose", { choice }), PRIMARY);
  const choices = [
    choose("web.take_black", "black"),
    choose("web.take_white", "white"),
    opening.may_add && choose("web.add_two", "add_two"),
  ];
  return h("div", "question", h("p", {}, t("web.choose_colour")), h("div", "actions", choices));
}

/** @param {Table} table */
export function actions({ visit, seen: { room, next, assigned }, game, mine, send }) {
  const leads = game.creator === visit.me;
  const plain = (/** @type {string} */ key, /** @type {string} */ command) => button(label(key), () => send(command));
  const asking = (/** @type {string} */ key, /** @type {string} */ command, /** @type {string} */ question) =>
    button(label(key), () => confirm(t(question), () => send(command)));
  if (game.result) {
    const mayAsk = (mine || (game.pace && leads)) && !next && !assigned && !game.offer;
    return h(
      "div",
      "actions",
      mayAsk && button(label("game.key.rematch"), () => send("rematch"), PRIMARY),
      next && button(t("web.next_room"), () => visit.go(`room/${next}`), PRIMARY),
      !game.review && game.moves.length > 0 && plain("web.review", "review"),
    );
  }
  const againstAi = Boolean(game.black_ai ?? game.white_ai);
  return [
    game.pace && leads && paceControls(visit, room, game.pace, SPEEDS),
    h(
      "div",
      "actions",
      !mine && hasFreeSeat(game) && button(label("game.key.sit"), () => send("join"), PRIMARY),
      mine &&
        !hasFreeSeat(game) && [
          plain("game.key.undo", "undo"),
          againstAi ? !visit.hall.no_hints && plain("game.key.hint", "hint") : plain("web.offer_draw", "draw"),
          asking("game.key.resign", "resign", "game.confirm_resign"),
          asking("game.key.clear", "clear", "game.confirm_clear"),
        ],
      (mine || leads) && !assigned && button(t("game.seats"), () => changeSeats(visit, room, game)),
    ),
  ];
}
