// The names that the scripts' annotations use everywhere. This file is not served.

type Child = import("./lib/dom.js").Child;
type Props = import("./lib/dom.js").Props;
type Icon = import("./ui/controls.js").Icon;
type Field<T> = import("./ui/dialog.js").Field<T>;
type Layout = import("./ui/room.js").Layout;
type Visit = import("./student/visit.js").Visit;

/** A room's newest update, with the backdrop that belongs to it and when it came. */
type Seen = Wire.Room & { at: number; backdrop: Wire.Backdrop | undefined };

/** Shows one room, and lasts for as long as the room is in sight. */
interface RoomScreen {
  draw(seen: Seen): Layout;
  /** Returns whether the key did something. */
  press(key: string, seen: Seen): boolean;
}
