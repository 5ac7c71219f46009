// The buttons that open a room, and the rooms that are open.

import { ACTIVITIES } from "../kinds.js";
import { Component } from "../lib/component.js";
import { h } from "../lib/dom.js";
import { label, t } from "../lib/i18n.js";
import { button, iconButton, PRIMARY } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { ICONS, icon } from "../ui/icons.js";
import { downloadLink } from "./download.js";
import { pager, roomList } from "./room-list.js";

/** @typedef {{session: import("./session.js").StudentSession}} LobbyProps */

/** @extends {Component<LobbyProps>} */
export class LobbyScreen extends Component {
  render() {
    const { session } = this.props;
    const { rooms, page = 0, pages = 1 } = session.lobby ?? {};
    const activities = ACTIVITIES.map(({ icon: outline, heading, buttons }) =>
      h("section", "card activity", h("h2", {}, icon(outline), t(heading)), h("div", "actions", buttons(this))),
    );
    const history = button(t("history.title"), () => session.navigate("history"));
    return h(
      "main",
      "lobby",
      h("div", "stack", session.hall.no_free_play ? h("p", "card muted", t("web.no_free_play")) : activities),
      h(
        "div",
        "stack",
        ownStanding(session.hall.tournament, session.me),
        h(
          "section",
          "card",
          h("div", "heading", h("h2", {}, t("lobby.rooms")), history),
          roomList(rooms, t("web.no_rooms"), (listing, attributes) => this.#buttons(listing, attributes)),
          pager(page, page + 1 < pages, (to) => session.showLobbyPage(to)),
        ),
        downloadLink(),
      ),
    );
  }

  /**
   * @param {Wire.Listing} listing
   * @param {Attributes} attributes
   */
  #buttons({ room, yours, joinable }, attributes) {
    const { session } = this.props;
    const primary = { ...PRIMARY, ...attributes };
    const watch = () => session.enter({ watch: { room } });
    const close = () => confirm(this, t("lobby.confirm_close"), () => session.send({ close: { room } }));
    if (yours) {
      return [
        button(label("key.open"), watch, primary),
        iconButton(ICONS.close, label("lobby.close"), close, attributes),
      ];
    }
    return [
      joinable && button(label("lobby.join"), () => session.enter({ join: { room } }), primary),
      button(label("lobby.watch"), watch, attributes),
    ];
  }
}

/**
 * @param {Wire.Tournament | null | undefined} tournament
 * @param {string | undefined} me
 */
function ownStanding(tournament, me) {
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
