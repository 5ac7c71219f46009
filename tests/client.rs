//! The terminal client, through a pseudo-terminal.

#![cfg(unix)]

use std::net::TcpListener;
use std::sync::Arc;

use crate::support::keys::{CTRL_C, CTRL_L, DOWN, ENTER, ESC, LEFT, RIGHT, UP};
use crate::support::{CODE, Host, Terminal};
use serde_json::json;

fn assert_quit(terminal: &mut Terminal) {
    assert!(terminal.wait_for_exit().success());
    assert_restored(terminal);
}

fn assert_restored(terminal: &Terminal) {
    terminal.wait_until("the terminal as it was", |screen| {
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    });
    let modes = format!("{:?}", terminal.pty.get_termios().unwrap().local_flags);
    assert!(modes.contains("ICANON") && modes.contains("ECHO |"), "{modes}");
}

/// Ada's client, at a board where Ben has joined her.
fn at_a_board(host: &Host) -> (Terminal, crate::support::Player, String) {
    let (ada, mut ben) = (Terminal::joined(host, "Ada"), host.player("Ben"));
    let room = ben.create(json!({"gomoku": {"black": "open", "white": "me"}}));
    ada.click_on("vs Ben");
    ada.wait_for("Your move");
    (ada, ben, room)
}

#[test]
fn alone_it_plays_the_ai_with_arrows_and_enter_and_keeps_the_game() {
    let mut terminal = Terminal::run(&[]);
    terminal.wait_for("Host a hall");
    terminal.press(ENTER);
    terminal.wait_for("Play the AI");
    terminal.press(ENTER);
    terminal.wait_for("AI level 3");
    terminal.press(ENTER);
    terminal.wait_for("Your move");
    terminal.press(&[UP, UP, LEFT, ENTER].concat());
    terminal.wait_for("1. g10 ▸");
    terminal.press(CTRL_C);
    assert_quit(&mut terminal);

    let again = Terminal::run_in(terminal.home.clone(), &[], &[]);
    again.wait_for("Host a hall");
    again.press(ENTER);
    again.wait_for("1. g10 ▸");
    again.press(ESC);
    again.click_on("Undo");
    again.wait_until("an empty move list", |screen| !screen.contents().contains("g10"));
}

#[test]
fn two_clients_play_a_game_with_an_undo_and_a_rematch() {
    let host = Host::start();
    let (ada, ben) = (Terminal::joined(&host, "Ada"), Terminal::joined(&host, "Ben"));
    ada.press(&[DOWN, ENTER, ENTER].concat());
    ben.wait_for("a seat is free");
    ben.press(&[RIGHT, ENTER].concat());
    let play = |mover: &Terminal, point: &str| {
        mover.wait_for("Your move");
        mover.press(&format!("{point}{ENTER}"));
        let listed = format!("▸{}", gridhall_games::typed::plain(point));
        [&ada, &ben].iter().for_each(|terminal| terminal.wait_for(&listed));
    };
    play(&ada, "ｈ８");
    play(&ben, "o15");
    ben.press("u");
    ada.wait_for("Ben asks to take a move back");
    ada.click_on("y accept");
    for (reply, stone) in [("a1", "i8"), ("a2", "j8"), ("a3", "k8"), ("a4", "l8")] {
        play(&ben, reply);
        play(&ada, stone);
    }
    ben.wait_for("Ada wins with five in a row");
    ben.press("r");
    ada.wait_for("Ben wants a rematch");
    ada.press("y");
    ben.wait_for("Your move");
    ada.wait_for("Ben to move");
}

#[test]
fn a_click_plays_the_point_under_it() {
    let host = Host::start();
    let (ada, mut ben, room) = at_a_board(&host);
    let ((column, _), (_, row)) = (ada.find("c d e"), ada.find("12 ├"));
    ada.click(column, row);
    ben.see(&room, |view| view["moves"] == json!(["c12"]));
}

#[test]
fn a_lost_connection_shows_and_reconnects_to_the_same_seat() {
    let mut host = Host::start();
    let (ada, ben, room) = at_a_board(&host);
    ada.press(&format!("h8{ENTER}"));
    ada.wait_for("Ben to move");
    host.kill();
    ada.wait_for("Connection lost");
    ada.press("u");
    ada.wait_for("Not sent");
    host.restart();
    let mut ben = host.resume(&ben);
    ben.does("place", &room, json!({"at": "i9"}));
    ada.wait_for("Your move");
    ada.press(&format!("h9{ENTER}"));
    assert_eq!(ben.see(&room, |view| view["moves"][2] == "h9")["offer"], json!(null));
}

#[test]
fn join_asks_for_what_it_was_not_told_says_what_is_wrong_and_remembers() {
    let host = Host::start();
    let nobody = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    Terminal::run(&["join", &nobody, "--name", "Ada", "--code", CODE])
        .wait_for("No hall is running at");

    let mut first = Terminal::run(&["join", &host.address]);
    first.wait_for("Join code");
    first.press("李雷");
    let (column, row) = first.find("李雷");
    first.wait_until("the cursor at the caret", |screen| {
        !screen.hide_cursor() && screen.cursor_position() == (row, column + 4)
    });
    first.press(&format!("{ENTER}0000{ENTER}"));
    first.wait_for("not this hall's join code");
    first.press(&format!("\x15４８２１{ENTER}"));
    first.wait_for("Lobby");

    let second = Terminal::run_in(first.home.clone(), &["join"], &[]);
    second.wait_for(&host.address);
    assert!(!second.text().contains("李雷") && !second.text().contains(CODE));
    second.press(&format!("李雷{ENTER}{CODE}{ENTER}"));
    second.wait_for("has joined this hall from this computer before");
    second.press("y");
    second.wait_for("Lobby");
    first.wait_for("joined from another window");
    crate::support::signal(first.child.process_id().unwrap(), "-TERM");
    assert_quit(&mut first);
}

#[test]
fn the_hosts_screen_shows_the_code_and_who_has_come() {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let mut teacher = Terminal::run(&["host", "--listen", &address, "--code", CODE]);
    teacher.wait_for(&format!("gridhall join {address}"));
    teacher.wait_for("Join code 4821");
    let ada = Terminal::run(&["join", &address, "--name", "Ada", "--code", CODE]);
    teacher.wait_for("Here: 1");
    assert!(!teacher.text().contains(crate::support::TEACHER_KEY));
    teacher.press("p");
    ada.wait_for("AI level 3");
    teacher.press(" ");
    ada.wait_for("The teacher has paused the hall");
    teacher.press(CTRL_C);
    assert_quit(&mut teacher);
    ada.wait_for("offline");
}

#[test]
fn the_console_loads_a_class_list_and_names_what_is_wrong_with_one() {
    let folder = tempfile::tempdir().unwrap();
    let teacher = Terminal::run(&["host", "--listen", "127.0.0.1:0"]);
    teacher.wait_for("Here: 0");
    teacher.press("c");
    let open = |rows: &str| {
        let file = folder.path().join("class 7b.csv");
        std::fs::write(&file, format!("id,name\n{rows}")).unwrap();
        teacher.press(&format!("\x15'{}' {ENTER}", file.display()));
    };
    open("1,Ada\n1,Ben\n");
    teacher.wait_for("Rows 2 and 3");
    teacher.press(ENTER);
    teacher.wait_for("First choose the columns");
    teacher.press(ESC);
    teacher.wait_for("Empty means no list");
    open("007,Ada\n012,王伟\n");
    teacher.wait_for("2 students");
    teacher.press(ENTER);
    teacher.wait_for("2 more on the class list");
    teacher.press("\t");
    teacher.wait_for("王伟 012");
    teacher.press(&format!("c{ENTER}y"));
    teacher.wait_for("There is no class list now");
}

#[test]
fn the_locale_chooses_the_language_and_no_color_is_honoured() {
    let host = Host::start();
    let variables = [("LANGUAGE", ""), ("LC_ALL", "zh_CN.UTF-8"), ("NO_COLOR", "1")];
    let arguments = ["join", &host.address, "--name", "Ada", "--code", CODE];
    let ada = Terminal::run_in(Arc::new(tempfile::tempdir().unwrap()), &arguments, &variables);
    ada.click_on("两人共用键盘");
    ada.click_on("[ 开始 ]");
    ada.wait_for("轮到 黑方");
    ada.press(ENTER);
    ada.wait_for("[X]");
    ada.press(ENTER);
    ada.wait_for("h8 上已有黑子");
    let screen = ada.screen();
    for cell in (0..24).flat_map(|row| (0..80).map(move |column| (row, column))) {
        let cell = screen.cell(cell.0, cell.1).unwrap();
        assert_eq!(
            (cell.fgcolor(), cell.bgcolor()),
            (vt100::Color::Default, vt100::Color::Default)
        );
    }
}

#[test]
fn resizing_is_safe_from_tiny_to_huge() {
    let host = Host::start();
    let (ada, _ben, _) = at_a_board(&host);
    for (columns, rows) in [(1, 1), (2, 50), (200, 2), (900, 300)] {
        ada.wait_for_redraw(|| ada.resize_pty(columns, rows));
        ada.wait_for_redraw(|| ada.press(&format!("#{CTRL_L}")));
    }
    ada.resize(30, 10);
    ada.wait_for("Make the window larger");
    ada.resize(140, 45);
    ada.wait_for("a    b    c");
}

#[test]
fn a_record_is_replayed_move_by_move() {
    let home = Arc::new(tempfile::tempdir().unwrap());
    let file = home.path().join("game.sgf");
    std::fs::write(&file, "(;FF[4]GM[4]SZ[15]PB[Ada]PW[Ben]RE[W+R];B[hh];W[ao])").unwrap();
    let terminal =
        Terminal::run_in(home.clone(), &["gomoku", "replay", file.to_str().unwrap()], &[]);
    terminal.wait_for("Looking back: move 1 of 2");
    terminal.press(RIGHT);
    terminal.wait_for("▸a1");
    terminal.wait_for("Ben wins by resignation");
}

/// The test runs itself in a terminal, as a client whose "Play" panics.
#[test]
fn a_panic_gives_the_terminal_back_and_can_be_read() {
    const INSIDE: &str = "GRIDHALL_TEST_PANICS";
    if std::env::var_os(INSIDE).is_some() {
        let launcher = Box::new(|_, _| panic!("a fault on purpose"));
        let client = gridhall_client::run(Default::default(), launcher, std::future::pending());
        return tokio::runtime::Runtime::new().unwrap().block_on(client).unwrap();
    }
    let this_test = std::process::Command::new(std::env::current_exe().unwrap());
    let (home, arguments) =
        (Arc::new(tempfile::tempdir().unwrap()), ["a_panic_gives", "--nocapture"]);
    let mut terminal =
        Terminal::of(this_test, home, &arguments, &[(INSIDE, "1"), ("RUST_BACKTRACE", "0")]);
    terminal.wait_for("Host a hall");
    terminal.press(ENTER);
    assert!(!terminal.wait_for_exit().success());
    assert_restored(&terminal);
    terminal.wait_for("a fault on purpose");
}
