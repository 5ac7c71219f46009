//! `match` against `tests/fixtures/scripted_bot.sh`, which does what each test tells it to.

use std::fs;
use std::io::{BufRead, BufReader, read_to_string};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::ENGINE;
use crate::support::{PATIENCE, gridhall, signal};

/// The scripted program is the first player, and moves first in the first game.
struct Scripted(TempDir);

struct Played {
    status: Option<i32>,
    /// `null` if none was printed.
    report: Value,
    stderr: String,
}

impl Scripted {
    fn new(overrides: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("overrides"), overrides).unwrap();
        fs::write(folder.path().join("openings"), "h8 i9").unwrap();
        let script = include_str!("../fixtures/scripted_bot.sh");
        fs::write(folder.path().join("bot.sh"), script).unwrap();
        Self(folder)
    }

    fn command(&self, games: u32, grace_ms: u32) -> Command {
        let mut command = gridhall();
        command.current_dir(self.0.path()).args(["match", "sh bot.sh .", ENGINE, "--json"]);
        command.args(["--openings=openings", "--time-ms=0", "--second-info=level=2"]);
        command.args([format!("--games={games}"), format!("--grace-ms={grace_ms}")]);
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn play(&self, games: u32) -> Played {
        let output = self.command(games, 60_000).output().unwrap();
        Played {
            status: output.status.code(),
            report: serde_json::from_slice(&output.stdout).unwrap_or_default(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    fn log(&self) -> String {
        fs::read_to_string(self.0.path().join("log")).unwrap()
    }

    fn count(&self, command: &str) -> usize {
        self.log().lines().filter(|line| line.starts_with(command)).count()
    }
}

impl Played {
    fn games(&self) -> u64 {
        ["wins", "losses", "draws"].iter().map(|key| self.report[key].as_u64().unwrap()).sum()
    }

    #[track_caller]
    fn assert_no_forfeit(&self, games: u64) {
        assert_eq!(self.report["forfeits"], json!([0, 0]), "{}", self.stderr);
        assert_eq!((self.status, self.games()), (Some(0), games));
    }
}

#[test]
fn later_games_begin_with_restart_and_lines_end_in_cr_lf() {
    let program = Scripted::new("");
    program.play(3).assert_no_forfeit(3);
    let counts = ["START", "RESTART", "INFO rule 0", "END"].map(|command| program.count(command));
    assert_eq!(counts, [1, 2, 3, 1]);
    let log = program.log();
    assert!(log.split_inclusive('\n').all(|line| line.ends_with("\r\n")), "{log:?}");
    assert!(log.contains("INFO time_left 2147483647\r\n"), "{log}");
    assert!(log.contains("BOARD\r\n7,7,1\r\n8,6,2\r\nDONE"), "{log}");
}

#[test]
fn openings_come_from_every_format_of_record() {
    let (first, second) = ("7,7,1\r\n8,6,2\r\nDONE", "5,9,1\r\n6,7,2\r\nDONE");
    for (text, openings) in [
        ("\u{feff}# two\r\nh8i9\r\n\r\n1. F6 G8\r\n", &[first, second][..]),
        ("(;GM[4]SZ[15]\n;B[hh]\n;W[ig])\n(;GM[4];B[fj];W[gh])", &[first, second]),
        (
            "<database><game><move>h8 i9</move></game><game><move>f6 g8</move></game></database>",
            &[first, second],
        ),
        ("Piskvorky 15x15, 11:11, 0\n8,8\n9,7\n", &[first]),
        ("{[C5][A][B][][][];B(H,8);W(I,9)}", &[first]),
    ] {
        let program = Scripted::new("");
        fs::write(program.0.path().join("openings"), text).unwrap();
        program.play(3).assert_no_forfeit(3);
        for stones in openings {
            assert!(program.log().contains(&format!("BOARD\r\n{stones}")), "{text}");
        }
    }
}

#[test]
fn a_program_without_restart_gets_a_new_process_for_each_game() {
    for answer in ["echo UNKNOWN", "echo ERROR no", "true", "exit"] {
        let program = Scripted::new(&format!("on_restart() {{ {answer}; }}"));
        program.play(3).assert_no_forfeit(3);
        assert_eq!(["START", "RESTART"].map(|command| program.count(command)), [3, 1], "{answer}");
    }
}

#[test]
fn a_suggestion_is_answered_with_play() {
    let program = Scripted::new("on_move() { echo SUGGEST $1; }");
    program.play(2).assert_no_forfeit(2);
    assert_eq!(program.count("PLAY"), program.count("TURN") + program.count("DONE"));
}

#[test]
fn answers_count_in_the_forms_that_programs_print() {
    for overrides in [
        r"on_move() { printf '%s\r' $1; }; on_start() { printf 'OK\r'; }",
        r"on_move() { printf '%s\r\n' $1; }; on_start() { printf '\357\273\277ok\r\n'; }",
        r"on_move() { printf '\033[1;31m%s\033[0m\n' $1; }",
        "on_move() { echo $1 score 3; }",
        "on_move() { echo thinking; echo MESSAGE 99,99; echo '(99, 99)'; echo $1; }",
        // It drops the command that follows its move.
        "on_move() { echo $1; read dropped; }",
        "on_info() { echo ERROR what is INFO; }",
        "on_about() { echo UNKNOWN; }",
        "on_about() { echo An old program; }",
        "on_about() { exit 1; }",
    ] {
        let played = Scripted::new(overrides).play(2);
        assert_eq!(played.report["forfeits"], json!([0, 0]), "{overrides}: {}", played.stderr);
    }
}

#[test]
fn a_forfeit_names_its_cause_and_the_match_goes_on() {
    for (mistake, cause) in [
        ("echo oops; exit 3", "exited with status 3 and did not answer BOARD"),
        ("echo oops; exit 3", r#"not x,y was ignored: "oops""#),
        ("echo 99,0", "not on the 15x15 board"),
        ("echo 7,7", "h8 already holds"),
        ("echo ERROR out of ideas", "answered BOARD with: ERROR out of ideas"),
    ] {
        let played = Scripted::new(&format!("on_move() {{ {mistake}; }}")).play(2);
        assert_eq!((played.status, &played.report["forfeits"]), (Some(0), &json!([2, 0])));
        assert!(played.stderr.contains(cause), "{}", played.stderr);
    }
}

#[test]
fn no_answer_names_the_command_quotes_the_output_and_mentions_flushing() {
    let program = Scripted::new("on_move() { echo 'my move: (0, 0)'; printf 0,0; }");
    let stderr = String::from_utf8(program.command(1, 3000).output().unwrap().stderr).unwrap();
    for part in ["did not answer BOARD within 3000 ms", "flush", r#""my move: (0, 0)""#] {
        assert!(stderr.contains(part), "{stderr}");
    }
}

#[test]
fn a_program_that_stops_starting_keeps_the_earlier_results() {
    let failing = |condition: &str| {
        let on_start =
            format!("on_start() {{ [ $(count START) {condition} ] && exit 1; echo OK; }}");
        Scripted::new(&format!("on_restart() {{ echo UNKNOWN; }}; {on_start}")).play(20)
    };
    let once = failing("-eq 4");
    assert_eq!((once.status, once.games()), (Some(0), 20));
    assert_eq!(
        [&once.report["forfeits"], &once.report["complete"]],
        [&json!([1, 0]), &json!(true)]
    );

    let broken = failing("-ge 4");
    assert_eq!((broken.status, broken.games()), (Some(2), 6), "{}", broken.stderr);
    assert_eq!(broken.report["complete"], false);
    assert!(broken.stderr.contains("did not answer START 15"), "{}", broken.stderr);

    let mistyped = failing("-ge 1");
    assert_eq!((mistyped.status, mistyped.report), (Some(2), Value::Null));
}

/// The sleepers inherit gridhall's standard error, so that pipe ends only when all have ended.
fn wait_for_end(stderr: impl std::io::Read + Send + 'static) {
    let (sender, ended) = mpsc::channel();
    thread::spawn(move || sender.send(read_to_string(stderr)));
    ended.recv_timeout(PATIENCE).expect("no process is left").unwrap();
}

/// Ways in which a script leaves a child. The last two put it in another group or session.
const SLEEPERS: &str = if cfg!(target_os = "linux") {
    "sleep 120 & (sleep 120 &); (timeout 120 sleep 120 &); setsid sleep 120 &"
} else {
    "sleep 120 & (sleep 120 &); "
};

#[test]
fn every_descendant_ends_with_the_program() {
    for on_move in ["echo $1", "echo 99,0; wait"] {
        let overrides = format!("on_start() {{ {SLEEPERS} echo OK; }}; on_move() {{ {on_move}; }}");
        let program = Scripted::new(&overrides);
        let mut process = program.command(2, 60_000).spawn().unwrap();
        wait_for_end(process.stderr.take().unwrap());
        assert!(process.wait().unwrap().success());
    }
}

#[test]
fn an_interrupted_match_leaves_no_process() {
    for name in ["-INT", "-TERM", "-KILL"] {
        let can_clean_up = name != "-KILL";
        let sleepers = if can_clean_up { SLEEPERS } else { "sleep 120 &" };
        let program = Scripted::new(&format!(
            "on_move() {{ if [ $(count RESTART) = 2 ]; then {sleepers} echo stuck >&2; wait; fi; echo $1; }}"
        ));
        let mut process = program.command(10, 600_000).spawn().unwrap();
        let mut stderr = BufReader::new(process.stderr.take().unwrap());
        assert_eq!((&mut stderr).lines().next().unwrap().unwrap(), "stuck");
        signal(process.id(), name);
        wait_for_end(stderr);
        let output = process.wait_with_output().unwrap();
        if can_clean_up {
            let report = serde_json::from_slice(&output.stdout).unwrap();
            let played = Played { status: output.status.code(), report, stderr: String::new() };
            assert_eq!((played.status, played.games()), (Some(2), 2));
            assert_eq!(played.report["forfeits"], json!([0, 0]));
        }
    }
}
