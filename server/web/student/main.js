// The page at `/`: the door, and then the lobby or a room.

import { h } from "../lib/dom.js";
import { redraw, show } from "../lib/frame.js";
import { label, loadLanguage, t } from "../lib/words.js";
import { iconButton, textField } from "../ui/controls.js";
import { closeDialog, confirm, dialog } from "../ui/dialog.js";
import { brand, codeInAddress, Door } from "../ui/door.js";
import { banners, notice } from "../ui/notice.js";
import { room } from "../ui/room.js";
import { settings } from "../ui/settings.js";
import { download } from "./download.js";
import { identityFor, lastKnown, resumable, signOut } from "./identity.js";
import { isKnown, screenFor } from "./kinds.js";
import { history, lobby } from "./lobby.js";
import { Visit } from "./visit.js";

const door = new Door(codeInAddress() ?? lastKnown()?.code ?? "");
let name = lastKnown()?.name ?? "";
/** @type {Visit | undefined} */
let visit;
/** The room in sight, with what its screen remembers. @type {{seen: Seen, screen: RoomScreen} | undefined} */
let open;
let lastPlace = "";

function join() {
  door.knock();
  visit = new Visit(identityFor(name, door.code), false, leave);
}

function leave(cause = "", sentence = "") {
  if (visit?.welcome) visit.go("");
  visit?.link.close();
  visit = open = undefined;
  signOut();
  closeDialog();
  door.turnAway(cause, sentence);
  redraw();
}

function entrance() {
  const field = textField("name", t("join.name"), name, (typed) => (name = typed), {
    autofocus: true,
    maxlength: 100,
    "aria-describedby": "name-help",
    "aria-invalid": ["bad_name", "name_taken"].includes(door.trouble.cause),
  });
  const help = h("small", { id: "name-help" }, t("join.name_help"));
  return door.draw({ action: label("join.button"), submit: join, fields: [field, help], footer: download() });
}

/**
 * @param {Visit} visit
 * @returns {{title: string, body: Child}}
 */
function place(visit) {
  const seen = visit.rooms.get(visit.room ?? "");
  const screen = seen && (open?.seen.room === seen.room ? open.screen : screenFor(visit, seen));
  open = seen && screen && { seen, screen };
  const layout = open?.screen.draw(open.seen);
  if (seen && layout) return { title: layout.title, body: room(seen.room, layout) };
  if (seen && !isKnown(seen.view)) return { title: "", body: h("main", "empty", t("app.unknown_room")) };
  if (visit.room) return { title: "", body: h("main", "loading") };
  if (visit.inHistory) return { title: t("history.title"), body: history(visit) };
  const title = visit.lobby ? t("lobby.title_online", { count: visit.lobby.online }) : t("lobby.title");
  return { title, body: lobby(visit) };
}

/**
 * @param {Visit} visit
 * @param {string} title
 */
function bar(visit, title) {
  const inLobby = !visit.room && !visit.inHistory;
  const watchers = open?.seen.watchers;
  const quiet = { class: "square quiet" };
  // A new place begins at its top, and a screen reader is told its name.
  const after = (/** @type {HTMLElement} */ heading) => {
    const here = visit.room ?? location.hash;
    if (here === lastPlace) return;
    lastPlace = here;
    scrollTo(0, 0);
    heading.focus();
  };
  return h(
    "header",
    "bar",
    inLobby && brand(),
    !inLobby && !visit.hall.gathered && iconButton("back", label("key.leave_room"), () => visit.go(""), quiet),
    h("h1", { tabindex: -1, after }, title, !!watchers && h("small", {}, t("app.watching", { count: watchers }))),
    h("span", "who", visit.welcome?.name),
    settings(visit.link),
    inLobby && iconButton("leave", label("key.leave"), () => confirm(t("lobby.confirm_leave"), leave), quiet),
  );
}

function page() {
  if (!visit || (door.isKnocking && !visit.welcome)) return [entrance(), notice()];
  const { title, body } = visit.welcome ? place(visit) : { title: "", body: null };
  document.title = title ? `${title} · gridhall` : "gridhall";
  const { hall, link, welcome } = visit;
  const trouble = !link.isUp && (welcome ? t("link.lost") : t("join.connecting", { address: location.host }));
  const gathered = hall.gathered && h("p", "gathered", t("web.gathered"));
  return [bar(visit, title), banners(hall, trouble, gathered), body, dialog(), notice()];
}

addEventListener("hashchange", () => visit?.settle());
addEventListener("keydown", (event) => {
  const isElsewhere = event.target instanceof Element && event.target.closest("dialog, input, select");
  if (isElsewhere || event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return;
  if (open?.screen.press?.(event.key, open.seen)) event.preventDefault();
});

await loadLanguage();
const identity = resumable();
if (identity) visit = new Visit(identity, true, leave);
show(page);
