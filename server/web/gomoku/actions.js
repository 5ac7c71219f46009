// What the user can ask for at a gomoku board. The host decides whether they may.

import { h } from "../lib/dom.js";
import { label, t } from "../lib/i18n.js";
import { button, PRIMARY } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { paceControls } from "../ui/playback.js";
import { openSeatsForm } from "./forms.js";
import { hasFreeSeat, occupantName } from "./text.js";

const SPEEDS = [100, 300, 700, 1500, 3000, 6000, 12_000];
/** @type {Partial<Record<Wire.OfferKind, SentenceKey<"name">>>} */
const OFFERS = {
  undo: "game.offer.undo",
  clear: "game.offer.clear",
  draw: "game.offer.draw",
  rematch: "game.offer.rematch",
};

/** @typedef {import("./screen.js").Screen} Screen */

/** @param {Screen} screen */
export function openOffer(screen) {
  const [game, mine] = [screen.props.view, screen.myColour];
  const key = game.offer && OFFERS[game.offer.kind];
  if (!game.offer || !key) return null;
  const { id, by } = game.offer;
  const answer = (/** @type {boolean} */ accept) => () =>
    screen.send({ answer: { ...screen.atPosition, offer: id, accept } });
  const buttons =
    mine === by
      ? button(label("game.key.withdraw"), answer(false))
      : [button(label("game.accept"), answer(true), PRIMARY), button(label("game.decline"), answer(false))];
  const sentence = mine === by ? t("game.offer.waiting") : t(key, { name: occupantName(game, by) });
  return h("div", "question", h("p", {}, sentence), mine && h("div", "actions", buttons));
}

/**
 * The choice of colours in Swap2.
 * @param {Screen} screen
 */
export function openingChoice(screen) {
  const { opening, result } = screen.props.view;
  if (result || !opening || opening.by !== screen.myColour || opening.stones > 0) return null;
  const choose = (/** @type {SentenceKey} */ key, /** @type {Wire.Choice} */ choice) =>
    button(t(key), () => screen.send({ choose: { ...screen.atPosition, choice } }), PRIMARY);
  const choices = [
    choose("web.take_black", "black"),
    choose("web.take_white", "white"),
    opening.may_add && choose("web.add_two", "add_two"),
  ];
  return h("div", "question", h("p", {}, t("web.choose_colour")), h("div", "actions", choices));
}

/** @param {Screen} screen */
export function gameButtons(screen) {
  const { inRoom, atPosition, myColour: mine } = screen;
  const { session, update, view: game } = screen.props;
  const { room, next, assigned } = update;
  const leads = game.creator === session.me;
  /** @type {(key: SentenceKey, command: Wire.Command, attributes?: Attributes) => Child} */
  const plain = (key, command, attributes) => button(label(key), () => screen.send(command), attributes);
  /** @type {(key: SentenceKey, command: Wire.Command, question: SentenceKey) => Child} */
  const asking = (key, command, question) =>
    button(label(key), () => confirm(screen, t(question), () => screen.send(command)));
  if (game.result) {
    const mayAsk = (mine || (game.pace && leads)) && !next && !assigned && !game.offer;
    return h(
      "div",
      "actions",
      mayAsk && plain("game.key.rematch", { rematch: inRoom }, PRIMARY),
      next && button(t("web.next_room"), () => session.showRoom(next), PRIMARY),
      !game.review && game.moves.length > 0 && plain("web.review", { review: inRoom }),
    );
  }
  const againstAi = Boolean(game.black_ai ?? game.white_ai);
  return [
    game.pace && leads && paceControls(screen, game.pace, SPEEDS),
    h(
      "div",
      "actions",
      !mine && hasFreeSeat(game) && plain("game.key.sit", { join: inRoom }, PRIMARY),
      mine &&
        !hasFreeSeat(game) && [
          plain("game.key.undo", { undo: atPosition }),
          againstAi
            ? !session.hall.no_hints && plain("game.key.hint", { hint: inRoom })
            : plain("web.offer_draw", { draw: atPosition }),
          asking("game.key.resign", { resign: inRoom }, "game.confirm_resign"),
          asking("game.key.clear", { clear: atPosition }, "game.confirm_clear"),
        ],
      (mine || leads) && !assigned && button(t("game.seats"), () => openSeatsForm(screen, room, game)),
    ),
  ];
}
