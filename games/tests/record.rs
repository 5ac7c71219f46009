//! Reading and writing game records.

use gridhall_games::gomoku::record::{self, Assumed, BadRecord, Ending, Record, Warning};
use gridhall_games::gomoku::{Colour, Game, Point, Rule};
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};

const SGF: &str = "(;FF[4]GM[4]SZ[15]PB[Ada]PW[李雷\\]]RE[W+R];B[hh];W[ao];B[jf])";
const PSQ: &str = "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n1,15,20\r\n10,6,3\r\nAda\r\nBen\r\n-1\r\n";

const C5: &str =
    "{[C5][青松队][白鹭;队][后手胜][2026.05.09 09:30 某市][校赛];B(H,8)MARK[1];W(A,1);B(J,10)}";
const RIF: &str = r#"<?xml version="1.0"?><database>
<games><game black="2" white="1" tournament="1" round="3" bresult="0.5">
<move>h8 a1&#10;j10</move><info>h9 &amp; h7</info></game></games>
<players><player id="1" name="Nia" surname="O&apos;Neil"/><player id="2" name="Per"/></players>
<tournaments><tournament id="1" name="Cup"/></tournaments></database>"#;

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
        "(;B[hh]C[{[C5\\]];W[a\\\r\no];B[jf];W[tt];B[])",
        "(SZ[15]AB[hh:ih]AW[ao:bn];AE[ih][an:bn][bo];AB[jf])",
        "(;B[hh];W[bb];AE[bb];W[ao];B[jf])",
        "Piskvorky 15x15, 11:11, 0\n8,8\n1,15\n10,6\nAda\nBen\n-1\n2,1",
        "Piskvorky 15x15, 11:11, 0\n8,8\n1,15,\n10,6,3",
        C5,
        "{[c5][a][b]平局[][]；b（h，8）；\r\nW(A, 1);B(J,10);}",
        RIF,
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
fn contest_and_renju_net_records_have_names_results_and_events() {
    let text = |text: &str| Some(text.to_owned());
    let record = read(C5).unwrap();
    assert_eq!(record.names, [text("青松队"), text("白鹭;队")]);
    assert_eq!(record.ending, Some(Ending::Win(Colour::White)));
    assert_eq!((record.date, record.event), (text("2026-05-09"), text("校赛")));
    let record = read(RIF).unwrap();
    assert_eq!(record.names, [text("Per"), text("Nia O'Neil")]);
    assert_eq!(
        (record.ending, record.event, record.round),
        (Some(Ending::Draw), text("Cup"), text("3"))
    );
}

#[test]
fn a_soft_line_break_vanishes_and_another_in_a_name_is_a_space() {
    for end in ["\n", "\r\n", "\r"] {
        let names = read(&format!("(;PB[Love\\{end}lace]PW[Ben{end}Li])")).unwrap().names;
        assert_eq!(names, [Some("Lovelace".into()), Some("Ben Li".into())]);
    }
}

#[test]
fn results_are_read_as_other_programs_write_them() {
    use Colour::{Black, White};
    for (texts, ending) in [
        ("B+ 1-0 1:0 １：０ 黑胜 黒勝 先手胜 黑胜白 白负 B Black_wins", Some(Ending::Win(Black))),
        ("w+ 0-1 0:1 白方胜 后手胜 黑禁手负 黑先白胜", Some(Ending::Win(White))),
        ("W+Resign 白中盘胜 黑方认输 Black_resigned", Some(Ending::WinByResignation(White))),
        ("B+T 黑超时胜 白超时负 白超时，黑胜", Some(Ending::WinOnTime(Black))),
        ("B+F B+Forfeit 白弃权", Some(Ending::WinByForfeit(Black))),
        ("0 Draw 1/2-1/2 ½-½ 0.5:0.5 和棋 平局", Some(Ending::Draw)),
        ("? Void 0-0 胜 未完", None),
    ] {
        for text in texts.split(' ') {
            assert_eq!(read(&format!("(;RE[{text}];B[hh])")).unwrap().ending, ending, "{text}");
        }
    }
}

#[test]
fn each_departure_from_a_format_gives_one_warning() {
    for text in [SGF, PSQ, C5, RIF, "(;AB[hh:ih]AW[aa:ab];AE[ab]RE[?])"] {
        assert_eq!(read(text).unwrap().warnings, [], "{text}");
    }
    for (text, warning) in [
        ("(;GM[2]SZ[15];B[hh])", Warning::GameType("2".into())),
        ("(;GM[1]SZ[19];B[hh])", Warning::GameType("1".into())),
        ("(;B[hh]5A[aa][bb];W[ii])", Warning::IgnoredProperty("5A".into())),
        ("(;B[HH];W[h9])", Warning::PointForm("HH".into())),
        ("(;RE[B+R];B[hh];W[])", Warning::ClosingPass),
        ("(;B[hh];W[];B[])", Warning::ClosingPass),
        ("(;B[hh];W[])", Warning::PassAsResignation(Colour::White)),
        ("(;B[hh];AE[hh])", Warning::SetUp { after: 1 }),
        ("(;RE[1-0];B[hh])", Warning::InformalResult("1-0".into())),
        ("(;RE[rain];B[hh])", Warning::UnknownResult("rain".into())),
        ("h8 a1 i8 a2 j8 a3 k8 a4 l8 0-1", Warning::ContradictedResult),
        ("Piskvorky 15x15, 1:1, 0\n8,8,0\n9,1", Warning::MayBeCutShort { number: 2 }),
    ] {
        assert_eq!(read(text).map(|record| record.warnings), Ok(vec![warning]), "{text}");
    }
    assert_eq!(read("(;B[hh];W[])").unwrap().ending, Some(Ending::WinByResignation(Colour::Black)));
    assert_eq!(read("(;B[hh];W[];B[])").unwrap().ending, None);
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
    for text in [
        format!("{SGF}\n(;B[aa];W[aa])\n(;SZ[9];B[aa])"),
        format!("{C5}\n{{[C5][a][b];B(H,8)\n{{[C5];B(A,9)}}"),
        ["h8", "h8 h8", "a9"].map(|moves| format!("<game><move>{moves}</move></game>")).concat(),
    ] {
        let games: Vec<_> = record::read(&text, Assumed::default()).collect();
        assert!(matches!(&games[..], [Ok(_), Err(_), Ok(last)] if moves(last) == "a9"), "{text}");
    }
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
        ("(;B[hh];W[];B[aa])", "move 2 is a pass"),
        ("(;B[hh];Waa];B[cc])", "move 2, \"Waa]\""),
        ("(;B[hh];W[aa;B[cc])", "move 2, \"W[aa;B[cc]\""),
        ("(;B[hh];W[aa];B[c", "breaks off after move 2"),
        ("(;B[hh];W[aa];AE[hh])", "removed after move 2"),
        ("(;AB[aa:zz])", "move 1, \"AB[aa:zz]\""),
        ("(;AB[aa:oo])", "set up"),
        ("(;AB[aa][bb])", "set up"),
        ("(;RU[Renju];B[gh];W[aa];B[ih];W[ac];B[hg];W[ae];B[hi];W[ag];B[hh])", "move 9, h8"),
        ("(;GM[1]SZ[19]KM[6.5];B[pd])", "game type 1"),
        ("(;GM[2]SZ[8];B[dc])", "game type 2"),
        ("{[C5][a][b][][][];B(H,8);B(H,9)}", "move 2 is not White's"),
        ("{[C5][a][b][][][];B(H,8);W(H,16)}", "move 2, h16"),
        ("{[C5][a][b][][][];B(H,8)W(H,9)}", "move 1, \"B(H,8)W(H,9)\""),
        ("{[C5][a][b][][][];B(H,8);W(H,1)", "breaks off after move 2"),
        ("<database>\n<game><move>h8 h", "damaged at line 2"),
        ("<game><move>h8 hh</move></game>", "move 2, \"hh\""),
        ("<database><games/></database>", "no game"),
        ("(;SZ[15:20])", "not a square"),
        ("Piskvorky 15x15, 1:1, 0\n8,8,0\n9;9,0\n7,7,0", "move 2, \"9;9,0\""),
        ("Piskvorky 15x15, 1:1, 0\n8,8,0\n9,", "move 2, \"9,\""),
        ("Piskvorky 15x15, 1:1, 0\n8,8\n9;9\n7,7", "move 2, \"9;9\""),
        ("Piskvorky 15x15, 1:1, 0\n8,8,0\n16,1,0", "move 2, \"16,1,0\""),
        ("Piskvorky 99x99, 1:1, 0\n", "not a square"),
        (" \n", "no game"),
    ] {
        let said = read(text).expect_err(text).to_string();
        assert!(said.contains(complaint), "{text}: {said}");
    }
    let deep = format!("{}B[hh]", "(;".repeat(200_000));
    assert_eq!(read(&deep), Err(BadRecord::CutShort { after: 1 }));
    let endless = format!("({})", ";B[aa];W[bb];AE[cc]".repeat(200_000));
    assert!(matches!(read(&endless), Err(BadRecord::Illegal { number: 3, .. })));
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
        let endings = [Ending::WinOnTime(Colour::White), Ending::WinByForfeit(Colour::Black)];
        record.ending.get_or_insert(endings[usize::from(size % 2)]);
        record.date = Some("2026-09-30".into());
        assert_eq!(read(&record.to_sgf()), Ok(record));
    }
}

#[test]
fn no_damage_causes_a_panic_or_an_illegal_game() {
    let random = &mut StdRng::seed_from_u64(2);
    let pieces = ["(", ")", ";", "[", "]", "\\", ",", "\n", "李", "AB", "0", "256", "-", "x", ""];
    let mut readable = 0;
    for text in [SGF, PSQ, C5, RIF, "(;AB[hh:ih]AW[aa];AE[ih];B[bb];W[])", "1. h8 a1 2. j10i9 1-0"]
        .repeat(5000)
    {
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
