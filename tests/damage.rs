//! A damaged hall is refused untouched, and can be restored from its automatic backups.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::time::Instant;

use serde_json::{Value, json};

use crate::support::{
    CODE, Game, Host, PATIENCE, Terminal, files_under, gridhall, keys, signal, with_read_only,
};

const FIVE: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";
const PAGE: usize = 4096;
const HOST: [&str; 4] = ["host", "--headless", "--listen", "127.0.0.1:0"];

fn play(host: &Host, black: &str) {
    let white = host.player(&format!("{black} 2"));
    Game::between(host.player(black), white, json!({})).play(FIVE);
}

fn stop(host: &mut Host) {
    signal(host.process.id(), "-TERM");
    assert!(host.process.wait().unwrap().success());
}

/// With one game, which is in the database and in an automatic backup.
fn stopped_hall() -> Host {
    let mut host = Host::start();
    play(&host, "Ada");
    stop(&mut host);
    host
}

/// With two games, of which the second is only in the write-ahead log.
fn killed_hall() -> Host {
    let mut host = stopped_hall();
    host.restart();
    play(&host, "Ben");
    host.kill();
    host
}

fn command(words: &[&str], data: &Path) -> Command {
    let mut command = gridhall();
    command.args(words).arg("--data").arg(data).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// A host that starts when it should not fails the test, and does not hang it.
fn finished(mut command: Command) -> Output {
    let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let began = Instant::now();
    while process.try_wait().unwrap().is_none() && began.elapsed() < PATIENCE {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    process.kill().ok();
    process.wait_with_output().unwrap()
}

#[track_caller]
fn succeeds(command: Command) -> String {
    let done = finished(command);
    assert!(done.status.success(), "{done:?}");
    String::from_utf8(done.stdout).unwrap()
}

#[track_caller]
fn refusal(command: Command) -> String {
    let done = finished(command);
    assert_eq!(done.status.code(), Some(2), "{done:?}");
    String::from_utf8(done.stderr).unwrap()
}

#[track_caller]
fn assert_refused_untouched(data: &Path) {
    let before = files_under(data);
    let said = refusal(command(&HOST, data));
    let restore = format!("gridhall restore --data {}", text(data));
    assert!(said.contains("damaged") && said.contains(&restore), "{said}");
    assert!(files_under(data) == before);
}

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

fn games(data: &Path) -> u64 {
    let out = tempfile::tempdir().unwrap();
    let counts = succeeds(command(&["export", "--json", "--out", text(out.path())], data));
    serde_json::from_str::<Value>(&counts).unwrap()["games"].as_u64().unwrap()
}

fn zero(file: &Path, at: usize, length: usize) {
    let file = fs::File::options().write(true).open(file).unwrap();
    file.write_all_at(&vec![0; length], at as u64).unwrap();
}

/// Where the table of tournaments is. No game changes it, so a log has no copy of it.
fn tournaments_page(file: &Path) -> usize {
    let database = rusqlite::Connection::open(format!("file:{}?immutable=1", text(file))).unwrap();
    let query = "SELECT rootpage - 1 FROM sqlite_schema WHERE name = 'tournaments'";
    PAGE * database.query_one(query, [], |row| row.get::<_, u32>(0)).unwrap() as usize
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|e| e.unwrap().path()).collect();
    paths.sort();
    paths
}

fn backups(host: &Host) -> Vec<PathBuf> {
    entries(&host.data().join("backups"))
}

#[test]
fn any_zeroed_page_and_any_cut_is_refused() {
    let mut host = stopped_hall();
    let file = host.data().join("hall.sqlite");
    // A value that takes several pages, as a class list does.
    let long = "INSERT INTO settings VALUES ('long', hex(randomblob(6000)))";
    rusqlite::Connection::open(&file).unwrap().execute_batch(long).unwrap();
    let whole = fs::read(&file).unwrap();
    for at in (0..whole.len()).step_by(PAGE) {
        zero(&file, at, PAGE);
        assert_refused_untouched(&host.data());
        for length in [at, at + PAGE - 10] {
            fs::write(&file, &whole[..length]).unwrap();
            assert_refused_untouched(&host.data());
        }
        fs::write(&file, &whole).unwrap();
    }
    host.restart();
}

#[test]
fn the_log_of_a_damaged_database_is_left_as_it_is() {
    let host = killed_hall();
    let file = host.data().join("hall.sqlite");
    let whole = fs::read(&file).unwrap();
    zero(&file, tournaments_page(&file), PAGE);
    assert_refused_untouched(&host.data());
    for length in [0, 1] {
        fs::write(&file, &whole[..length]).unwrap();
        assert_refused_untouched(&host.data());
    }
}

#[test]
fn a_zeroed_page_in_the_log_is_refused_but_a_write_cut_short_is_not() {
    let mut host = killed_hall();
    let file = host.data().join("hall.sqlite-wal");
    let whole = fs::read(&file).unwrap();
    for at in [0, whole.len() / 2 / PAGE * PAGE] {
        zero(&file, at, PAGE);
        assert_refused_untouched(&host.data());
        fs::write(&file, &whole).unwrap();
    }
    // As a power cut leaves the last commit: its last frame is on the disk, and the one before is not.
    zero(&file, whole.len() - 2 * (24 + PAGE), 24 + PAGE);
    host.restart();
    assert_eq!(games(&host.data()), 1);
}

#[test]
fn a_missing_database_is_damage_if_a_log_or_a_backup_shows_that_there_was_one() {
    let (killed, stopped) = (killed_hall(), stopped_hall());
    fs::remove_dir_all(killed.data().join("backups")).unwrap();
    for data in [killed.data(), stopped.data()] {
        fs::remove_file(data.join("hall.sqlite")).unwrap();
        assert_refused_untouched(&data);
    }
    let before = files_under(&killed.data());
    assert!(refusal(command(&["restore"], &killed.data())).contains("no good automatic backup"));
    assert!(files_under(&killed.data()) == before);
    succeeds(command(&["restore"], &stopped.data()));
    assert_eq!(games(&stopped.data()), 1);
}

#[test]
fn the_menu_names_the_damage_and_ends_with_status_2() {
    let (host, home) = (stopped_hall(), tempfile::tempdir().unwrap());
    let solo = home.path().join("solo-1");
    fs::rename(host.data(), &solo).unwrap();
    zero(&solo.join("hall.sqlite"), PAGE, PAGE);
    let before = files_under(&solo);
    let mut menu = Terminal::run(&["--data", text(home.path())]);
    menu.wait_for("Host");
    menu.press(keys::ENTER);
    menu.wait_for("damaged");
    menu.wait_for("restore");
    menu.press(keys::CTRL_C);
    assert_eq!(menu.wait_for_exit().exit_code(), 2);
    menu.wait_for("gridhall restore --data");
    assert!(files_under(&solo) == before);
}

#[test]
fn export_and_backup_blame_a_damaged_source_and_make_nothing() {
    let host = stopped_hall();
    let (file, out) = (host.data().join("hall.sqlite"), host.folder.path().join("out"));
    zero(&file, tournaments_page(&file), PAGE);
    for damaged in [fs::read(&file).unwrap(), Vec::new()] {
        fs::write(&file, &damaged).unwrap();
        for name in ["export", "backup"] {
            let said = refusal(command(&[name, "--out", text(&out)], &host.data()));
            assert!(said.contains("damaged") && said.contains(text(&file)), "{said}");
            assert!(!out.exists() && fs::read(&file).unwrap() == damaged);
        }
    }
}

#[test]
fn restore_takes_the_newest_good_copy_and_keeps_what_it_replaces() {
    let mut host = killed_hall();
    let (data, file) = (host.data(), host.data().join("hall.sqlite"));
    let older = data.join("backups/hall-0000-2026-09-30-1140.sqlite");
    fs::rename(backups(&host).pop().unwrap(), &older).unwrap();
    host.restart();
    assert!(refusal(command(&["restore"], &data)).contains("A host is running"));
    play(&host, "Cy");
    stop(&mut host);
    assert!(refusal(command(&["restore"], &data)).contains("No damage was found"));

    zero(&file, PAGE, PAGE);
    let damaged = fs::read(&file).unwrap();
    let said = succeeds(command(&["restore"], &data));
    let kept = Path::new(said.split("kept in ").nth(1).unwrap().trim());
    assert!(fs::read(kept.join("hall.sqlite")).unwrap() == damaged);
    assert_eq!(games(&data), 3, "the copy made at the clean stop");

    zero(&file, PAGE, PAGE);
    backups(&host)[1..].iter().for_each(|newer| zero(newer, PAGE, PAGE));
    let said = succeeds(command(&["restore"], &data));
    assert!(said.contains("Skipped") && said.contains("back to 2026-09-30 11:40"), "{said}");
    host.restart();
    assert_eq!(games(&data), 1);
}

#[test]
fn restore_checks_a_named_copy_and_leaves_no_old_log_beside_it() {
    let (source, host) = (stopped_hall(), killed_hall());
    let copy = source.folder.path().join("copy");
    let restore = || command(&["restore", "--from", text(&copy)], &host.data());
    let before = files_under(&host.data());
    assert!(refusal(restore()).contains("no copy of a hall"));
    succeeds(command(&["backup", "--out", text(&copy)], &source.data()));
    let whole = fs::read(copy.join("hall.sqlite")).unwrap();
    zero(&copy.join("hall.sqlite"), PAGE, PAGE);
    assert!(refusal(restore()).contains("The copy"));
    assert!(files_under(&host.data()) == before);

    fs::write(copy.join("hall.sqlite"), whole).unwrap();
    let said = succeeds(restore());
    assert_eq!(games(&host.data()), 1);
    assert_eq!(games(Path::new(said.split("kept in ").nth(1).unwrap().trim())), 2);
}

/// Kills the program as soon as `folder` has had so many different lists of files.
fn kill_at_change(mut command: Command, folder: &Path, changes: usize) {
    fn names(folder: &Path) -> Vec<PathBuf> {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        paths.flat_map(|path| names(&path).into_iter().chain([path])).collect()
    }
    let is_backup = |path: &PathBuf| path.to_string_lossy().contains("backups/hall-");
    let mut process = command.spawn().unwrap();
    let (mut seen, mut count, began) = (names(folder), 0, Instant::now());
    while count < changes && !seen.iter().any(is_backup) && process.try_wait().unwrap().is_none() {
        assert!(began.elapsed() < PATIENCE);
        let now = names(folder);
        count += usize::from(now != seen);
        seen = now;
    }
    process.kill().ok();
    process.wait().unwrap();
}

fn has_draft(folder: &Path) -> bool {
    entries(folder).iter().any(|path| path.file_name().unwrap().to_str().unwrap().starts_with('.'))
}

#[test]
fn a_first_start_that_is_killed_leaves_no_damage() {
    for changes in 1..=14 {
        let folder = tempfile::tempdir().unwrap();
        let data = folder.path().join("data");
        kill_at_change(command(&HOST, &data), &data, changes);
        let mut host = Host::in_folder(folder, &["--code", CODE]);
        host.player("Ada");
        stop(&mut host);
        assert!(!has_draft(&data) && !has_draft(&data.join("backups")));
    }
}

#[test]
fn the_next_backup_removes_what_a_killed_one_left() {
    let host = stopped_hall();
    for changes in 1..=6 {
        let out = host.folder.path().join(format!("out-{changes}"));
        let backup = || command(&["backup", "--out", text(&out)], &host.data());
        kill_at_change(backup(), &out, changes);
        finished(backup());
        assert_eq!(entries(&out), [out.join("hall.sqlite")]);
        assert_eq!(games(&out), 1);
    }
}

#[test]
fn a_read_only_folder_is_exported_and_copied_with_all_that_its_log_holds() {
    let (stopped, killed, without_index) = (stopped_hall(), killed_hall(), killed_hall());
    fs::remove_file(without_index.data().join("hall.sqlite-shm")).unwrap();
    for (host, count) in [(stopped, 1), (killed, 2), (without_index, 2)] {
        let data = host.folder.path().join("100% 数据 #?");
        fs::rename(host.data(), &data).unwrap();
        let [results, copy] = ["results", "copy"].map(|name| host.folder.path().join(name));
        for (name, out) in [("export", &results), ("backup", &copy)] {
            let program = command(&[name, "--out", text(out)], &data);
            let Some(program) = with_read_only(&data, &program) else { return };
            succeeds(program);
        }
        assert_eq!([entries(&results.join("games")).len() as u64, games(&copy)], [count; 2]);
    }
}

#[test]
fn an_option_before_the_command_counts_or_is_refused() {
    let mut host = stopped_hall();
    let (data, out) = (host.data(), host.folder.path().join("out"));
    let data_first = |data: &Path, words: &[&str]| {
        let mut command = command(&[], data);
        command.args(words).env("HOME", &out).env("XDG_DATA_HOME", &out);
        command
    };
    assert!(
        succeeds(data_first(&data, &["export", "--json", "--out", text(&out)]))
            .contains("\"games\":1")
    );
    succeeds(data_first(&data, &["backup", "--out", text(&out)]));
    assert_eq!(games(&out), 1);
    fs::write(data.join("hall.sqlite"), "").unwrap();
    assert!(refusal(data_first(&data, &HOST)).contains("damaged"));
    succeeds(data_first(&data, &["restore"]));
    assert!(refusal(data_first(&data, &["export", "--data", "other"])).contains("given twice"));
    assert!(refusal(data_first(&data, &["tour", "solve"])).contains("--data"));
    assert!(refusal(data_first(&data, &["--ascii", "export"])).contains("--ascii"));

    host.restart();
    let home = tempfile::tempdir().unwrap();
    let join = ["--data", text(home.path()), "join", &host.address, "--name", "Cy", "--code", CODE];
    let mut client = Terminal::run(&join);
    client.wait_for("Lobby");
    client.press(keys::CTRL_C);
    client.wait_for_exit();
    assert!(home.path().join("client.json").exists());

    // The menu keeps its hall one level down.
    stop(&mut host);
    fs::rename(&data, home.path().join("hall")).unwrap();
    assert_eq!(games(home.path()), 1);
}
