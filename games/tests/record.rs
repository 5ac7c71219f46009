//! Reading and writing game records.

use gridhall_games::gomoku::record::{self, Assumed, BadRecord, Ending, Record};
use gridhall_games::gomoku::{Colour, Game, Point, Rule};
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};

const SGF: &str = "(;FF[4]GM[4]SZ[15]PB[Ada]PW[李雷\\]]RE[W+R];B[hh];W[ao];B[jf])";
const PSQ: &str = "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n1,15,20\r\n10,6,3\r\nAda\r\nBen\r\n-1\r\n";

fn read(text: &str) -> Result<Record, BadRecord> {
    record::read(text, Assumed::default()).next().unwrap()
}

fn moves(record: &Record) -> String {
    record.game.moves().iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_format_gives_the_same_moves() {
    for text in [
        SGF,
        "From a mail (of today):\n( ;GaMe[4] C[a ) and a \\] ;B[aa\\]]\n;B [hh] (;W[ao] (;B[jf]) (;B[aa])) (;W[bb]))",
        "(;GM[1]SZ[15]AB[hh][jf]AW[ao])",
        PSQ,
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n\n1,15,20\n10,6,3\n-1\n1,Freestyle",
        "h8 a1 j10",
        "\u{feff}# a comment\r\n1. H8, a1\r\n2.ｊ１０ 1-0\r\n",
        "h8a1j10",
        "h8-a1-j10",
    ] {
        assert_eq!(read(text).map(|record| moves(&record)), Ok("h8 a1 j10".into()), "{text}");
    }
}

#[test]
fn names_and_results_are_read() {
    let record = read(SGF).unwrap();
    assert_eq!(record.names, [Some("Ada".into()), Some("李雷]".into())]);
    assert_eq!(record.ending, Some(Ending::WinByResignation(Colour::White)));
    let record = read(PSQ).unwrap();
    assert_eq!((record.names, record.ending), ([Some("Ada".into()), Some("Ben".into())], None));
    let five = read("h8 a1 i8 a2 j8 a3 k8 a4 l8 0-1").unwrap();
    assert_eq!(five.ending, Some(Ending::Win(Colour::Black)));
}

#[test]
fn play_after_six_in_a_row_shows_the_standard_rule() {
    let text = "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1 k3";
    assert_eq!(read(text).unwrap().game.rule(), Rule::Standard);
    let freestyle = Assumed { rule: Some(Rule::Freestyle), size: None };
    let refused = record::read(text, freestyle).next().unwrap();
    assert!(matches!(refused, Err(BadRecord::Illegal { number: 12, .. })));
}

#[test]
fn a_bad_game_does_not_hide_the_others_in_its_file() {
    let text = format!("{SGF}\n(;B[aa];W[aa])\n(;SZ[9];B[aa])");
    let games: Vec<_> = record::read(&text, Assumed::default()).collect();
    assert!(matches!(&games[..], [Ok(_), Err(_), Ok(last)] if moves(last) == "a9"));
}

#[test]
fn a_bad_record_names_the_move() {
    for (text, complaint) in [
        ("h8 i9 h8", "move 3, h8: h8 already holds"),
        ("h8 p1", "move 2, p1: p1 is not on this 15x15"),
        ("h8 9 j10", "move 2, \"9\", cannot"),
        ("h8 a1 i8 a2 j8 a3 k8 a4 l8 a5", "move 10, a5: the game is over"),
        ("(;B[hh];B[aa])", "move 2 is not White's"),
        ("(;B[hh];W[zz])", "move 2, \"W[zz]\""),
        ("(;B[hh];W[])", "move 2, \"W[]\""),
        ("(;B[hh];Waa];B[cc])", "move 2, \"Waa]\""),
        ("(;B[hh];W[aa;B[cc])", "move 2, \"W[aa;B[cc]\""),
        ("(;B[hh];W[aa];B[c", "breaks off after move 2"),
        ("(;B[hh];AE[hh])", "removed after move 1"),
        ("(;AB[aa][bb])", "set up"),
        ("(;RU[Renju];B[gh];W[aa];B[ih];W[ac];B[hg];W[ae];B[hi];W[ag];B[hh])", "move 9, h8"),
        ("(;GM[1]SZ[19];B[pd])", "game type 1"),
        ("(;SZ[15:20])", "not a square"),
        ("Piskvorky 15x15, 1:1, 0\n8,8,0\n9;9,0\n7,7,0", "move 2, \"9;9,0\""),
        ("Piskvorky 15x15, 1:1, 0\n8,8,0\n9,1", "move 2, \"9,1\""),
        ("Piskvorky 15x15, 1:1, 0\n8,8,0\n16,1,0", "move 2, \"16,1,0\""),
        ("Piskvorky 99x99, 1:1, 0\n", "not a square"),
        (" \n", "no game"),
    ] {
        let said = read(text).expect_err(text).to_string();
        assert!(said.contains(complaint), "{text}: {said}");
    }
    let deep = format!("{}B[hh]", "(;".repeat(200_000));
    assert_eq!(read(&deep), Err(BadRecord::CutShort { after: 1 }));
}

#[test]
fn what_is_written_reads_back_the_same() {
    let random = &mut StdRng::seed_from_u64(1);
    for size in Game::SIZES {
        let mut game = Game::new(size, *Rule::ALL.choose(random).unwrap()).unwrap();
        let mut points: Vec<_> = game.points().collect();
        points.shuffle(random);
        for &point in &points[..random.random_range(0..points.len())] {
            game.play(point).ok();
        }
        let mut record = Record::new(game);
        record.names = [Some("a\\b];W[aa".into()), Some("(;李雷)\\".into())];
        record.ending.get_or_insert(Ending::WinOnTime(Colour::White));
        record.date = Some("2026-09-30".into());
        assert_eq!(read(&record.to_sgf()), Ok(record));
    }
}

#[test]
fn no_damage_causes_a_panic_or_an_illegal_game() {
    let random = &mut StdRng::seed_from_u64(2);
    let pieces = ["(", ")", ";", "[", "]", "\\", ",", "\n", "李", "AB", "0", "256", "-", "x", ""];
    let mut readable = 0;
    for text in [SGF, PSQ, "1. h8 a1 2. j10i9 1-0"].repeat(5000) {
        let mut chars: Vec<_> = text.chars().collect();
        for _ in 0..random.random_range(1..4) {
            let start = random.random_range(0..=chars.len());
            let end = chars.len().min(start + random.random_range(0..4));
            chars.splice(start..end, pieces.choose(random).unwrap().chars());
        }
        if let Ok(record) = read(&String::from_iter(chars)) {
            assert_eq!(read(&record.to_sgf()).unwrap().game, record.game);
            readable += 1;
        }
    }
    assert!(readable > 100);
}
