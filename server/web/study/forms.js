// The forms that open a study board, and a game from its position.

import { levelField, SIZES } from "../gomoku/forms.js";
import { COLOURS, colourName, colourOf, RULES, ruleName } from "../gomoku/text.js";
import { h } from "../lib/dom.js";
import { label, t } from "../lib/i18n.js";
import { keysOf } from "../lib/objects.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { selectField } from "../ui/fields.js";

/** The host's limit. A larger request would end the connection before the host could refuse it. */
const MOST_RECORD_BYTES = 12_000;

/** @param {FormOwner} owner */
export function studyButton(owner) {
  return button(t("study.activity"), () => openStudyForm(owner));
}

/** @param {FormOwner} owner */
function openStudyForm(owner) {
  /** @type {{typed: string, file: File | undefined}} */
  const record = { typed: "", file: undefined };
  const oninput = (/** @type {{target: HTMLTextAreaElement}} */ event) => (record.typed = event.target.value);
  const onchange = (/** @type {{target: HTMLInputElement}} */ event) => (record.file = event.target.files?.[0]);
  /** @type {(id: string, text: string, control: Child, help: string) => {render: () => Child}} */
  const field = (id, text, control, help) => ({
    render: () => h("div", "field", h("label", { for: id }, text), control, h("small", {}, help)),
  });
  const plain = { autocapitalize: "off", spellcheck: "false" };
  const rule = selectField(t("game.rule"), keysOf(RULES), "freestyle", ruleName);
  const size = selectField(t("game.size"), SIZES, 15, (lines) => `${lines} × ${lines}`);
  const submit = async () => {
    const { typed, file } = record;
    if ((file?.size ?? 0) + new Blob([typed]).size > MOST_RECORD_BYTES)
      return { message: t("study.too_large", { most: MOST_RECORD_BYTES }) };
    const bytes = await file?.arrayBuffer().catch(String);
    if (typeof bytes === "string") return { message: t("study.unreadable", { file: file?.name ?? "", cause: bytes }) };
    const study = {
      moves: typed.trim() || null,
      file: bytes ? btoa(String.fromCharCode(...new Uint8Array(bytes))) : null,
      size: size.value,
      rule: rule.value,
    };
    return owner.props.session.tryToEnter({ create: { study } });
  };
  openDialog(owner, {
    title: t("study.activity"),
    submitLabel: label("game.start"),
    fields: [
      field(
        "study-moves",
        t("game.moves"),
        h("textarea", { id: "study-moves", rows: 2, oninput, ...plain }),
        t("study.moves_help"),
      ),
      field(
        "study-file",
        t("study.file"),
        h("input", { id: "study-file", type: "file", onchange }),
        t("study.file_help"),
      ),
      rule,
      size,
    ],
    submit,
  });
}

/**
 * @param {FormOwner} owner
 * @param {Wire.StudyView} study
 */
export function openPlayOnForm(owner, { size, rule, moves }) {
  const own = selectField(t("game.own_colour"), COLOURS, colourOf(moves.length), colourName);
  const level = levelField(t("study.level"), 3);
  const seat = (/** @type {Wire.Colour} */ colour) => (colour === own.value ? "me" : { ai: level.value });
  openDialog(owner, {
    title: label("study.key.play_on"),
    submitLabel: label("game.start"),
    fields: [own, level],
    submit: () =>
      owner.props.session.tryToEnter({
        create: { gomoku: { black: seat("black"), white: seat("white"), size, rule, moves } },
      }),
  });
}
