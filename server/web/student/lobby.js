// Things to begin, the open rooms, and the finished ones.

import { classes, h } from "../lib/dom.js";
import { label, language, t } from "../lib/words.js";
import { button, icon, iconButton, PRIMARY } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { download } from "./download.js";
import { activities } from "./kinds.js";

/** @param {Visit} visit */
export function lobby(visit) {
  const { rooms, page = 0, pages = 1 } = visit.lobby ?? {};
  const turnTo = (/** @type {number} */ to) => {
    visit.lobbyPage = to;
    visit.settle();
  };
  const begin = activities(visit).map(({ kind, heading, buttons }) =>
    h("section", "card activity", h("h2", {}, icon(kind), heading), h("div", "actions", buttons)),
  );
  return h(
    "main",
    "lobby",
    h("div", "stack", visit.hall.no_free_play ? h("p", "card faint", t("web.no_free_play")) : begin),
    h(
      "div",
      "stack",
      ownStanding(visit),
      h(
        "section",
        "card",
        h(
          "div",
          "heading",
          h("h2", {}, t("lobby.rooms")),
          button(t("history.title"), () => visit.go("history")),
        ),
        listings(visit, rooms, t("web.no_rooms")),
        pager(page, page + 1 < pages, turnTo),
      ),
      download(),
    ),
  );
}

/** @param {Visit} visit */
export function history(visit) {
  const { mine, page } = visit.historyQuery;
  const ask = (/** @type {Partial<Wire.HistoryQuery>} */ change) => {
    visit.historyQuery = { mine, page, ...change };
    visit.settle();
  };
  const filter = () => ask({ mine: !mine, page: 0 });
  return h(
    "main",
    "history",
    h(
      "section",
      "card",
      h(
        "div",
        "heading",
        h("h2", {}, t(mine ? "history.mine" : "history.all")),
        button(label(mine ? "history.show_all" : "history.show_mine"), filter, { key: "filter" }),
      ),
      listings(visit, visit.history?.rooms, t("history.empty")),
      pager(page, Boolean(visit.history?.more), (to) => ask({ page: to })),
    ),
  );
}

/** @param {Visit} visit */
function ownStanding({ hall: { tournament }, me }) {
  const mine = tournament?.standings.find(({ player }) => player === me);
  if (!tournament || !mine) return null;
  const { round, rounds, standings } = tournament;
  return h(
    "section",
    "standing card",
    h("h2", {}, tournament.finished ? t("web.final_standings") : t("tournament.round", { round, rounds })),
    h("p", {}, t("web.own_standing", { rank: mine.rank, of: standings.length, points: mine.half_points / 2 })),
  );
}

/**
 * @param {Visit} visit
 * @param {Wire.Listing[] | undefined} rooms
 * @param {string} ifEmpty
 */
function listings(visit, rooms, ifEmpty) {
  if (rooms?.length === 0) return h("p", "empty", ifEmpty);
  return h(
    "ul",
    "listings",
    rooms?.map((room) => listing(visit, room)),
  );
}

/**
 * @param {Visit} visit
 * @param {Wire.Listing} listing
 */
function listing(visit, { room, kind, title, detail, status, joinable, yours, watchers, finished_ms }) {
  const ended =
    finished_ms && new Date(finished_ms).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  const facts = [detail, status, watchers > 0 && t("app.watching", { count: watchers }), ended];
  const described = { "aria-describedby": `title-${room}` };
  const open = (/** @type {string} */ key, /** @type {string} */ command, look = {}) =>
    button(label(key), () => visit.enter(command, { room }), { ...look, ...described });
  const close = () => confirm(t("lobby.confirm_close"), () => visit.send("close", { room }));
  const buttons = () => {
    if (ended) return open("history.replay", "watch");
    if (yours) return [open("key.open", "watch", PRIMARY), iconButton("close", label("lobby.close"), close, described)];
    return [joinable && open("lobby.join", "join", PRIMARY), open("lobby.watch", "watch")];
  };
  return h(
    "li",
    { key: room, class: classes("listing", { yours }) },
    icon(kind),
    h("div", "about", h("strong", { id: `title-${room}` }, title), h("small", {}, facts.filter(Boolean).join(" · "))),
    h("div", "actions", buttons()),
  );
}

/**
 * @param {number} page From 0.
 * @param {boolean} hasMore
 * @param {(page: number) => void} turnTo
 */
function pager(page, hasMore, turnTo) {
  if (page === 0 && !hasMore) return null;
  return h(
    "nav",
    "pager",
    iconButton("back", t("web.previous_page"), () => turnTo(page - 1), { disabled: page === 0 }),
    page + 1,
    iconButton("on", label("key.next_page"), () => turnTo(page + 1), { disabled: !hasMore }),
  );
}
