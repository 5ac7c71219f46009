//! The files of `web/`, built into the program.

pub struct File {
    name: &'static str,
    pub text: &'static str,
}

impl File {
    pub fn address(&self) -> String {
        match self.name.trim_end_matches(".html") {
            "index" => "/".to_owned(),
            name => format!("/{name}"),
        }
    }

    pub fn media_type(&self) -> &'static str {
        match self.name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => super::SVG,
            _ => "text/javascript; charset=utf-8",
        }
    }
}

macro_rules! embed {
    ($($name:literal,)*) => {
        &[$(File { name: $name, text: include_str!(concat!("../../../web/", $name)) }),*]
    };
}

/// `tests/pages.rs` fails if a file is left out.
pub const ALL: &[File] = embed![
    "gomoku/actions.js",
    "gomoku/begin.js",
    "gomoku/board.js",
    "gomoku/moves.js",
    "gomoku/players.js",
    "gomoku/screen.js",
    "gomoku/thinking.js",
    "gomoku/wall.js",
    "gomoku/words.js",
    "icon.svg",
    "index.html",
    "lib/dom.js",
    "lib/frame.js",
    "lib/lazy.js",
    "lib/link.js",
    "lib/rooms.js",
    "lib/shelf.js",
    "lib/words.js",
    "puzzle/alone.js",
    "puzzle/begin.js",
    "puzzle/debrief.js",
    "puzzle/race.js",
    "puzzle/search.js",
    "puzzle/slider.js",
    "puzzle/standings.js",
    "puzzle/tiles.js",
    "puzzle/wall.js",
    "student/download.js",
    "student/identity.js",
    "student/kinds.js",
    "student/lobby.js",
    "student/main.js",
    "student/visit.js",
    "style/base.css",
    "style/boards.css",
    "style/room.css",
    "style/student.css",
    "style/wall.css",
    "tour/begin.js",
    "tour/board.js",
    "tour/panel.js",
    "tour/screen.js",
    "tour/wall.js",
    "ui/controls.js",
    "ui/dialog.js",
    "ui/door.js",
    "ui/grid.js",
    "ui/notice.js",
    "ui/room.js",
    "ui/settings.js",
    "ui/transport.js",
    "wall.html",
    "wall/boards.js",
    "wall/invitation.js",
    "wall/main.js",
    "wall/watch.js",
];
