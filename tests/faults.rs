//! A host under faults: short of disk, and with clients that do not read.

#![cfg(unix)]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::kills::quiet_moves;
use crate::support::{CODE, Game, Host, Player, gridhall};
use gridhall_protocol::Encoding;
use serde_json::json;

/// A host whose data folder is a small file system of its own, mounted with these options.
struct SmallDisk(Child);

impl SmallDisk {
    fn start(folder: &std::path::Path, options: &str) -> Option<Self> {
        let unshare = || {
            let mut command = Command::new("unshare");
            command.args([
                "--map-root-user",
                "--mount",
                "sh",
                "-c",
                r#"mount -t tmpfs -o "$0" tmpfs "$1" && shift && exec "$@""#,
                options,
            ]);
            command.arg(folder);
            command
        };
        if !unshare().arg("true").output().is_ok_and(|output| output.status.success()) {
            crate::support::skip(
                "a full and a read-only disk: this system cannot mount a tmpfs for a test",
            );
            return None;
        }
        let (mut command, program) = (unshare(), gridhall());
        command
            .envs(program.get_envs().filter_map(|(name, value)| Some((name, value?))))
            .arg(program.get_program());
        command
            .args(["host", "--headless", "--listen", "127.0.0.1:0", "--code", CODE, "--data"])
            .arg(folder);
        Some(Self(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()))
    }
}

impl Drop for SmallDisk {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

#[test]
fn a_full_disk_refuses_moves_and_stops_clocks_until_space_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    let Some(mut host) = SmallDisk::start(folder.path(), "size=4m") else { return };
    let line = BufReader::new(host.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let connect = |name| {
        Player::connect(line.split('/').nth(2).unwrap(), Encoding::Json)
            .hello(json!({"name": name, "code": CODE}))
    };
    let mut game =
        Game::between(connect("Ada"), connect("Ben"), json!({"clock": {"base_ms": 600_000}}));
    game.play("h8");
    let mut racer = connect("Cy");
    let race = racer.create(json!({"race": {}}));
    racer.does("start", &race, json!({}));
    racer.see(&race, |view| view["clock_running"] == true);
    let filler = format!("/proc/{}/root{}/filler", host.0.id(), folder.path().display());
    assert_eq!(
        std::fs::write(&filler, vec![1; 4 << 20]).unwrap_err().kind(),
        std::io::ErrorKind::StorageFull
    );

    let before = game.view();
    assert_eq!(game.white.cannot("place", &game.room, json!({"at": "i9"})), "store_failed");
    assert_eq!(game.white.refused("create", json!({"gomoku": {}})), "store_failed");
    let held = game.black.see(&game.room, |view| view["clock"]["running"].is_null());
    assert_eq!((&held["moves"], &held["position"]), (&before["moves"], &before["position"]));
    assert!(held["notice"]["en"].as_str().unwrap().contains("disk"), "{held}");
    racer.see(&race, |view| view["clock_running"] == false);

    std::fs::remove_file(filler).unwrap();
    game.black
        .see(&game.room, |view| view["clock"]["running"] == "white" && view["notice"].is_null());
    racer.see(&race, |view| view["clock_running"] == true);
    game.play("i9 h9");
    assert_eq!(game.view()["moves"], json!(["h8", "i9", "h9"]));
}

#[test]
fn a_read_only_folder_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let Some(mut host) = SmallDisk::start(folder.path(), "ro") else { return };
    let said = std::io::read_to_string(host.0.stderr.take().unwrap()).unwrap();
    assert!(said.contains("Cannot write to") && said.contains("Read-only"), "{said}");
    assert_eq!(host.0.wait().unwrap().code(), Some(2));
}

#[test]
fn a_watcher_who_never_reads_holds_nobody_up_and_then_sees_the_newest() {
    let host = Host::start();
    let (mut ada, mut watcher, moves) = (host.player("Ada"), host.player("Cy"), quiet_moves());
    let room = ada.create(json!({"gomoku": {"black": "me", "white": "me"}}));
    watcher.look(&room);
    // Each of these is answered with a refusal that quotes it, until the socket's buffers are full.
    watcher.socket.get_ref().set_write_timeout(Some(Duration::from_millis(500))).unwrap();
    (0..3000).map_while(|_| watcher.send(&"x".repeat(200), json!({}))).for_each(drop);
    for (position, at) in moves.iter().enumerate() {
        ada.obeyed("place", json!({"room": room, "position": position, "at": at}));
    }
    watcher.see(&room, |view| view["moves"] == json!(moves));
}

#[test]
fn a_jump_in_the_system_clock_costs_no_player_their_time() {
    const DAY_MS: i64 = 86_400_000;
    let folder = tempfile::tempdir().unwrap();
    let Some(program) = crate::support::with_false_clock(folder.path()) else { return };
    let mut host = Host::of(program, "127.0.0.1:0", folder, &["--code", CODE]);
    let mut game = Game::new(&host, json!({"clock": {"base_ms": 3_600_000}}));
    for (days, points) in [(0, "h8 i9"), (3, "h9 i10"), (-3, "h10 i11")] {
        crate::support::set_clock(host.folder.path(), days);
        game.play(points);
    }

    host.restart();
    let view = host.resume(&game.black).look(&game.room);
    assert_eq!(view["moves"].as_array().unwrap().len(), 6);
    for side in ["black_ms", "white_ms"] {
        assert!((3_000_000..=3_600_000).contains(&view["clock"][side].as_u64().unwrap()), "{view}");
    }
    let stored = rusqlite::Connection::open(host.data().join("hall.sqlite")).unwrap();
    let span = stored
        .query_row("SELECT max(at_ms) - min(at_ms) FROM facts", [], |row| row.get::<_, i64>(0));
    assert!(span.unwrap() > 5 * DAY_MS, "the host saw no jump");
}

#[test]
fn a_backup_of_a_running_hall_is_a_hall() {
    let (host, copy) = (Host::start(), tempfile::tempdir().unwrap());
    let mut game = Game::new(&host, json!({}));
    game.play("h8 i9");
    let out = copy.path().join("data");
    let back_up = |data| {
        gridhall().args(["backup", "--data"]).arg(data).arg("--out").arg(&out).output().unwrap()
    };
    assert_eq!(back_up(copy.path().join("nothing")).status.code(), Some(2));
    assert!(back_up(host.data()).status.success());
    game.play("h9");
    let again = back_up(host.data());
    assert!(String::from_utf8_lossy(&again.stderr).contains("already holds a hall"));
    let restored = Host::in_folder(copy, &[]);
    assert_eq!(
        restored.resume(&game.black).see(&game.room, |_| true)["moves"],
        json!(["h8", "i9"])
    );
}
