//! `gridhall export`, from a hall in which things were really played.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use crate::support::{CODE, Game, Host, Player};
use calamine::{Data, Reader, Xlsx};
use gridhall_games::puzzle::{Board, Budget, Solver};
use gridhall_protocol::Encoding;
use serde_json::{Value, json};

const FIVE: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

type Row = HashMap<String, String>;

fn run(data: &Path, out: &Path, options: &[&str]) -> std::process::Output {
    let mut command = crate::support::gridhall();
    command.args(["export", "--json", "--data"]).arg(data).arg("--out").arg(out);
    command.args(options).output().unwrap()
}

/// The counts, and the rows of the CSV file by their headings.
fn export(host: &Host, options: &[&str]) -> (Value, Vec<Row>) {
    let out = host.folder.path().join("out");
    let done = run(&host.data(), &out, options);
    assert!(done.status.success(), "{done:?}");
    let text = fs::read_to_string(out.join("results.csv")).unwrap();
    let mut reader = csv::Reader::from_reader(text.strip_prefix('\u{feff}').unwrap().as_bytes());
    let rows = reader.deserialize().map(Result::unwrap).collect();
    (serde_json::from_slice(&done.stdout).unwrap(), rows)
}

/// The cells under these headings, for each row of one activity.
fn cells(rows: &[Row], activity: &str, headings: &[&str]) -> Vec<String> {
    let line = |row: &Row| headings.iter().map(|&h| row[h].as_str()).collect::<Vec<_>>().join("|");
    rows.iter().filter(|row| row["Activity"] == activity).map(line).collect()
}

/// Waits until the player is put in a room of this kind.
fn assigned(player: &mut Player, kind: &str) -> String {
    loop {
        match player.rooms.iter().find(|(_, update)| update["view"][kind].is_object()) {
            Some((room, _)) => return room.clone(),
            None => assert!(player.receive().is_some()),
        }
    }
}

#[test]
fn a_game_is_in_every_file_and_names_stay_text() {
    let host = Host::start();
    Game::between(host.player("=1+1"), host.player("李雷]"), json!({})).play(FIVE);
    Game::new(&host, json!({})).play("h8 i9");
    let (_, rows) = export(&host, &[]);
    let found = cells(&rows, "Gomoku", &["Name", "Result", "Points", "Opponent", "Moves"]);
    assert_eq!(found, ["'=1+1|Win|1|李雷]|9", "李雷]|Loss|0|'=1+1|9"]);

    let out = host.folder.path().join("out");
    let mut book: Xlsx<_> = calamine::open_workbook(out.join("results.xlsx")).unwrap();
    let sheet = book.worksheet_range("Gomoku").unwrap();
    assert_eq!([&sheet[(1, 2)], &sheet[(1, 4)]], [&Data::String("=1+1".into()), &Data::Float(1.0)]);
    assert!(book.worksheet_formula("Gomoku").unwrap().is_empty());

    let sgf = fs::read_to_string(out.join(&rows[0]["Record"])).unwrap();
    assert!(
        sgf.contains("PB[=1+1]PW[李雷\\]]RE[B+]") && sgf.contains(";B[hh];W[ao];B[ih]"),
        "{sgf}"
    );
    assert_eq!(export(&host, &["--lang", "zh"]).1[1]["结果"], "负");
}

#[test]
fn a_killed_halls_day_can_be_picked_and_rehearsals_are_left_out() {
    let mut host = Host::start();
    let hello = json!({"name": "Sim", "code": CODE, "role": "rehearsal"});
    let Game { black: mut sim, white: mut cy, room } =
        Game::between(host.connect(Encoding::Json).hello(hello), host.player("Cy"), json!({}));
    sim.obeyed("resign", json!({"room": room}));
    let race = sim.create(json!({"race": {}}));
    cy.obeyed("join", json!({"room": race}));
    sim.obeyed("start", json!({"room": race}));
    cy.see(&race, |view| view["phase"] == "running");
    [sim, cy].iter_mut().for_each(|racer| drop(racer.obeyed("resign", json!({"room": race}))));
    Game::new(&host, json!({})).play(FIVE);
    host.kill();
    let (counts, rows) = export(&host, &[]);
    assert_eq!([&counts["games"], &counts["rehearsed"]], [1, 1]);
    assert_eq!(cells(&rows, "Race", &["Name"]), ["Cy"]);
    assert_eq!(cells(&rows, "Gomoku", &["Name"]), ["Ada", "Ben"]);
    assert_eq!(export(&host, &["--day", &rows[0]["Time"][..10]]).1, rows);
    assert_eq!(export(&host, &["--day", "2001年2月3日"]).1, []);
}

#[test]
fn races_and_tournaments_carry_the_rosters_numbers() {
    let folder = tempfile::tempdir().unwrap();
    let roster = folder.path().join("class.csv");
    fs::write(&roster, "id,name\n007,Ada\n012,Ben\n").unwrap();
    let host = Host::in_folder(folder, &["--code", CODE, "--roster", roster.to_str().unwrap()]);
    let (mut ada, mut ben, mut teacher) = (host.player("007"), host.player("Ben"), host.teacher());

    teacher.obeyed("start_tournament", json!({"system": "round_robin"}));
    let room = assigned(&mut ben, "gomoku");
    ben.obeyed("resign", json!({"room": room}));
    teacher.hear("hall", |hall| hall["tournament"]["finished"] == true);

    teacher.obeyed("race_for_all", json!({"distance": 4}));
    let race = assigned(&mut ada, "race");
    let view = ada.see(&race, |view| view["phase"] == "running");
    let [board, goal] =
        ["board", "goal"].map(|key| serde_json::from_value::<Board>(view[key].clone()).unwrap());
    let moves = Solver::eight(goal).unwrap().solve(board, &mut Budget::nodes(1000)).unwrap();
    ada.obeyed("slide", json!({"room": race, "after": 0, "moves": moves}));
    ben.obeyed("resign", json!({"room": race}));

    let (_, rows) = export(&host, &[]);
    let found = cells(&rows, "Race", &["Student ID", "Result", "Rank", "Moves"]);
    assert_eq!(found, ["007|Solved|1|4", "012|Gave up||0"]);
    let found = cells(&rows, "Tournament", &["Student ID", "Name", "Rank", "Points", "Losses"]);
    assert_eq!(found, ["007|Ada|1|1|0", "012|Ben|2|0|1"]);
    assert_eq!(cells(&rows, "Gomoku", &["Round"]), ["1", "1"]);
    let book = calamine::open_workbook::<Xlsx<_>, _>(host.folder.path().join("out/results.xlsx"));
    assert_eq!(book.unwrap().worksheet_range("Race").unwrap()[(1, 1)], Data::String("007".into()));
}

#[test]
fn a_wrong_folder_or_day_is_named_and_nothing_is_made() {
    let host = Host::start();
    let [nowhere, out] = ["nowhere", "out"].map(|name| host.folder.path().join(name));
    for (done, words) in [
        (run(&nowhere, &out, &[]), "There is no hall"),
        (run(&host.data(), &out, &["--day", "01/02/26"]), "is not a day"),
        (run(&host.data(), &host.data().join("hall.lock"), &[]), "Cannot write"),
    ] {
        let said = String::from_utf8_lossy(&done.stderr);
        assert!(done.status.code() == Some(2) && said.contains(words), "{said}");
    }
    assert!(!nowhere.exists() && !out.exists());
}

/// Runs an export under a limit of the shell's `ulimit`.
#[cfg(unix)]
fn run_limited(limit: &str, data: &Path, out: &Path) -> std::process::Output {
    let (program, mut shell) = (crate::support::gridhall(), std::process::Command::new("sh"));
    shell.envs(program.get_envs().filter_map(|(name, value)| Some((name, value?))));
    shell.args(["-c", &format!(r#"trap "" XFSZ; ulimit {limit} && exec "$@""#), "sh"]);
    shell.arg(program.get_program()).args(["export", "--data"]).arg(data).arg("--out").arg(out);
    shell.output().unwrap()
}

#[cfg(target_os = "linux")]
#[test]
fn thousands_of_games_are_exported_in_little_memory() {
    let mut host = Host::start();
    Game::new(&host, json!({})).play(FIVE);
    host.kill();
    crate::support::multiply_rooms(&host.data(), 2999);
    let out = host.folder.path().join("out");
    // In KiB. These rows take more than twice as much if they are all held.
    let done = run_limited("-d 16000", &host.data(), &out);
    assert!(done.status.success(), "{done:?}");
    assert_eq!(fs::read_dir(out.join("games")).unwrap().count(), 3000);
    assert_eq!(fs::read_to_string(out.join("results.csv")).unwrap().lines().count(), 6001);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_leaves_the_earlier_export_as_it_was() {
    let mut host = Host::start();
    Game::new(&host, json!({})).play(FIVE);
    export(&host, &[]);
    host.kill();
    crate::support::multiply_rooms(&host.data(), 300);
    let out = host.folder.path().join("out");
    let before = crate::support::files_under(&out);
    // No file may grow past 100 blocks.
    let done = run_limited("-f 100", &host.data(), &out);
    let said = String::from_utf8_lossy(&done.stderr);
    assert!(done.status.code() == Some(2) && said.contains("Cannot write"), "{said}");
    assert!(said.contains("results.xlsx") && said.contains("too large"), "{said}");
    assert!(crate::support::files_under(&out) == before);
}

#[cfg(unix)]
#[test]
fn an_interrupted_export_or_backup_leaves_no_temporary_files() {
    let mut host = Host::start();
    Game::new(&host, json!({})).play(FIVE);
    host.kill();
    crate::support::multiply_rooms(&host.data(), 10_000);
    for (name, signal) in [("export", "-INT"), ("backup", "-TERM")] {
        let out = host.folder.path().join(name);
        let has_draft = || {
            let mut entries = fs::read_dir(&out).into_iter().flatten().flatten();
            entries.any(|entry| entry.file_name().to_string_lossy().starts_with('.'))
        };
        let mut program = crate::support::gridhall();
        program.args([name, "--data"]).arg(host.data()).arg("--out").arg(&out);
        let mut process = program.stdout(std::process::Stdio::null()).spawn().unwrap();
        while process.try_wait().unwrap().is_none() {
            if has_draft() {
                crate::support::signal(process.id(), signal);
                break;
            }
            std::thread::yield_now();
        }
        // On a busy computer it may finish first.
        assert!(matches!(process.wait().unwrap().code(), Some(130 | 0)));
        assert!(!has_draft());
    }
}
