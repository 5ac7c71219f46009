// The ways to begin a game, and the forms that set one up and change its seats.

import { label, t } from "../lib/i18n.js";
import { keysOf } from "../lib/objects.js";
import { button, PRIMARY } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { selectField } from "../ui/fields.js";
import { COLOURS, colourName, RULES, ruleName } from "./text.js";

/** @type {Wire.SeatChoice[]} */
const SEATS = ["me", "open", ...[1, 2, 3, 4, 5, 6, 7, 8].map((ai) => ({ ai }))];
const SIZES = [9, 11, 13, 15, 17, 19, 20];
/** Minutes, and seconds added after each move. @type {[number, number][]} */
const CLOCKS = [
  [0, 0],
  [1, 0],
  [1, 2],
  [3, 2],
  [5, 0],
  [5, 3],
  [10, 5],
  [15, 10],
];

/** @param {Wire.SeatChoice} seat */
function seatName(seat) {
  if (typeof seat === "object") return t("gomoku.ai", { level: seat.ai });
  return label(seat === "me" ? "game.seat_me" : "game.seat_open");
}

/** @param {[number, number]} clock */
function clockName([minutes, seconds]) {
  if (!minutes) return label("game.no_clock");
  return t(seconds ? "game.clock_increment" : "game.clock_minutes", { minutes, seconds });
}

/** @param {FormOwner} owner */
export function gomokuButtons(owner) {
  const playAi = () => owner.props.session.enter({ create: { gomoku: { black: "me", white: { ai: 3 } } } });
  return [
    button(t("game.play_ai"), playAi, PRIMARY),
    button(t("game.play_person"), () => openGameForm(owner, "me", "open")),
    button(t("game.watch_ais"), () => openGameForm(owner, { ai: 6 }, { ai: 6 })),
    button(t("web.custom_game"), () => openGameForm(owner, "me", { ai: 3 })),
  ];
}

/**
 * @param {FormOwner} owner
 * @param {Wire.SeatChoice} blackSeat
 * @param {Wire.SeatChoice} whiteSeat
 */
function openGameForm(owner, blackSeat, whiteSeat) {
  const black = selectField(colourName("black"), SEATS, blackSeat, seatName);
  const white = selectField(colourName("white"), SEATS, whiteSeat, seatName, () => t("game.seat_help"));
  const rule = selectField(t("game.rule"), keysOf(RULES), "freestyle", ruleName, (name) => t(RULES[name][1]));
  const swap2 = selectField(
    t("game.opening"),
    [false, true],
    false,
    (swaps) => (swaps ? "Swap2" : label("game.free_opening")),
    (swaps) => (swaps ? t("game.swap2_help") : ""),
  );
  const size = selectField(t("game.size"), SIZES, 15, (lines) => `${lines} × ${lines}`);
  const clock = selectField(t("game.clock"), CLOCKS, [0, 0], clockName);
  const submit = () => {
    const [minutes, seconds] = clock.value;
    const gomoku = {
      black: black.value,
      white: white.value,
      rule: rule.value,
      swap2: swap2.value,
      size: size.value,
      clock: minutes ? { base_ms: minutes * 60_000, increment_ms: seconds * 1000 } : null,
    };
    return owner.props.session.tryToEnter({ create: { gomoku } });
  };
  openDialog(owner, {
    title: t("game.new"),
    submitLabel: label("game.start"),
    fields: [black, white, rule, swap2, size, clock],
    submit,
  });
}

/**
 * Offers the seats that no other person holds. The host says which of them may change.
 * @param {FormOwner} owner
 * @param {string} room
 * @param {Wire.GameView} game
 */
export function openSeatsForm(owner, room, game) {
  const { session } = owner.props;
  const seats = COLOURS.flatMap((colour) => {
    const [player, ai] = [game[`${colour}_id`], game[`${colour}_ai`]];
    if (player ? player !== session.me : game.creator !== session.me) return [];
    /** @type {Wire.SeatChoice} */
    const now = player ? "me" : ai ? { ai } : "open";
    return [
      { colour, now, field: selectField(colourName(colour), SEATS, now, seatName, () => t("game.handover_help")) },
    ];
  });
  const submit = () => {
    for (const { colour, now, field } of seats) {
      if (seatName(field.value) !== seatName(now)) void session.send({ seat: { room, colour, to: field.value } });
    }
  };
  openDialog(owner, {
    title: t("game.seats"),
    submitLabel: label("game.change"),
    fields: seats.map(({ field }) => field),
    submit,
  });
}
