//! Feeds libFuzzer's input to the parser that `PARSER` names. `fuzz/run` runs each in turn.

#![no_main]

use std::collections::{BTreeSet, HashSet};
use std::fmt::Debug;
use std::io::{Cursor, Write};
use std::str::FromStr;
use std::sync::LazyLock;

use gridhall_files::answer::{Verdict, puzzle, tour};
use gridhall_files::record::{MoveLists, read_games};
use gridhall_files::roster;
use gridhall_games::gomoku::Point;
use gridhall_games::gomoku::record::{self, Assumed};
use gridhall_games::puzzle::{Board, Moves, Solver};
use gridhall_games::tour::{Order, Problem, Size, Square};
use gridhall_homework::assignment::{self, Reading};
use gridhall_homework::hand_ins::files::Reader;
use gridhall_homework::source::{self, Language};
use gridhall_protocol::class::Listed;
use gridhall_protocol::{Encoding, Frame, Lang, Name, record_text};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

static PARSER: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("PARSER").as_deref() {
    Ok("json") => |bytes| wire(Encoding::Json, bytes),
    Ok("bincode") => |bytes| wire(Encoding::Bincode, bytes),
    Ok("record") => game_record,
    Ok("roster") => class_list,
    Ok("markup") => |bytes| class_list(&[b"<table>", bytes].concat()),
    Ok("sheet") => |bytes| class_list(&workbook_around(bytes)),
    Ok("typed") => |bytes| typed_values(&String::from_utf8_lossy(bytes)),
    Ok("tour") => |bytes| tour_output(&source::lossy_text(bytes)),
    Ok("puzzle") => |bytes| puzzle_output(&source::lossy_text(bytes)),
    Ok("assignment") => |bytes| assignment_file(&String::from_utf8_lossy(bytes)),
    Ok("archive") => archive,
    Ok("source") => |bytes| source_file(&source::lossy_text(bytes)),
    Ok("gomocup") => engine_commands,
    other => panic!("PARSER is {other:?}"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| PARSER(bytes));

fn assert_safe_to_print(sentence: &str) {
    assert!(!sentence.contains(|c: char| c.is_control() && c != '\n'), "{sentence:?}");
}

/// What one encoding accepts, both must carry unchanged.
fn wire(encoding: Encoding, bytes: &[u8]) {
    let payload = |frame| match frame {
        Frame::Text(text) => String::into_bytes(text),
        Frame::Binary(bytes) => bytes,
    };
    let (request, message) = (encoding.decode_request(bytes), encoding.decode_message(bytes));
    for other in Encoding::ALL {
        if let Ok(request) = &request {
            let sent = payload(other.encode_request(request));
            assert_eq!(other.decode_request(&sent).as_ref(), Ok(request));
        }
        if let Ok(message) = &message {
            let sent = payload(other.encode_message(message));
            assert_eq!(other.decode_message(&sent).as_ref(), Ok(message));
        }
    }
}

fn game_record(bytes: &[u8]) {
    variations(&String::from_utf8_lossy(bytes));
    let read = |lists| read_games(bytes, Assumed::default(), lists, Lang::En).unwrap_or_default();
    for found in [MoveLists::OneGame, MoveLists::OnePerLine].into_iter().flat_map(read) {
        match found.record {
            Ok(record) => {
                assert_safe_to_print(&record_text::warnings(Lang::En, &record).concat());
                let again = record::read(&record.to_sgf(), Assumed::default()).next();
                assert_eq!(again.map(|again| again.map(|again| again.game)), Some(Ok(record.game)));
            }
            Err(bad) => assert_safe_to_print(&record_text::bad_record(Lang::En, &bad)),
        }
    }
}

/// A study board must read back the lines that it saves.
fn variations(text: &str) {
    let Some(Ok(record)) = record::read(text, Assumed::default()).next() else { return };
    let (read, _) = record::variations(text, &record.game);
    let (again, left_out) = record::variations(&record.to_sgf_with(&read), &record.game);
    let sorted = |lines: &[Vec<Point>]| BTreeSet::from_iter(lines.to_vec());
    assert_eq!((sorted(again.lines()), left_out), (sorted(read.lines()), 0));
}

fn class_list(bytes: &[u8]) {
    match roster::parse(bytes, None, &Default::default(), Lang::En) {
        Ok(reading) => {
            let key = |(student, class): (&Listed, Option<&str>)| {
                (student.number.clone(), Name::key_of(&student.name), class.map(String::from))
            };
            let distinct: HashSet<_> = reading.students().map(key).collect();
            assert!(reading.problem.is_some() || distinct.len() == reading.students().count());
            let lines = reading.lines.iter().flat_map(|line| line.class.iter().chain([&line.text]));
            let words = lines.chain(&reading.problem).chain(&reading.columns);
            words.for_each(|words| assert_safe_to_print(words));
        }
        Err(error) => assert_safe_to_print(&format!("{error:#}")),
    }
}

/// Random bytes would never get past an archive's checksums.
fn workbook_around(sheet: &[u8]) -> Vec<u8> {
    let parts: [(&str, &[u8]); 5] = [
        ("_rels/.rels", br#"<Relationships><Relationship Id="r0" Target="xl/workbook.xml" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/></Relationships>"#),
        ("xl/workbook.xml", br#"<workbook><sheets><sheet name="7b" sheetId="1" r:id="r1"/></sheets></workbook>"#),
        ("xl/_rels/workbook.xml.rels", br#"<Relationships><Relationship Id="r1" Target="worksheets/sheet1.xml" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/></Relationships>"#),
        ("xl/sharedStrings.xml", b"<sst><si><t>name</t></si><si><t>Ada</t></si></sst>"),
        ("xl/worksheets/sheet1.xml", sheet),
    ];
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let unpacked = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, content) in parts {
        archive.start_file(name, unpacked).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn typed_values(text: &str) {
    fn read_back<T: FromStr + ToString + PartialEq + Debug>(text: &str) {
        if let Ok(value) = text.parse::<T>() {
            assert_eq!(value.to_string().parse().ok(), Some(value));
        }
    }
    read_back::<Board>(text);
    read_back::<Moves>(text);
    read_back::<Point>(text);
    read_back::<Square>(text);
    read_back::<Size>(text);
    read_back::<Order>(text);
    read_back::<gridhall_games::minimax::Tree>(text);
    if let Ok(name) = Name::new(text) {
        assert_safe_to_print(name.as_str());
        assert_eq!(Name::new(name.as_str()), Ok(name));
    }
}

fn tour_output(text: &str) {
    let asked = Problem::new(Size::new(3, 4).unwrap(), Square::new(1, 1)).unwrap();
    for question in [asked.into(), tour::Question::default()] {
        let judged = tour::judge(text, question);
        judged.sentences.iter().for_each(|sentence| assert_safe_to_print(&sentence.en));
        if judged.verdict == Verdict::Right {
            let found = judged.found.unwrap();
            let mut visits = Vec::from_iter(found.visits());
            visits.sort();
            assert!(visits.windows(2).all(|it| it[0].1.leaps_to(it[1].1)));
            assert_eq!(
                HashSet::<_>::from_iter(visits.iter().map(|it| it.1)),
                found.size.squares().collect()
            );
        }
    }
}

fn puzzle_output(text: &str) {
    puzzle::first_board(text);
    for start in ["283164705", "1 2 3 4 5 6 7 8 9 0 10 11 13 14 15 12"] {
        let start: Board = start.parse().unwrap();
        let goal = Board::default_goal(start.size());
        let judged = puzzle::judge(text, puzzle::Question { start, goal, tile_directions: false });
        judged.sentences.iter().for_each(|sentence| assert_safe_to_print(&sentence.en));
        assert!(
            judged.verdict != Verdict::Right
                || start.play(&judged.found.unwrap().moves) == Ok(goal)
        );
    }
}

fn assignment_file(text: &str) {
    static SOLVER: LazyLock<Solver> = LazyLock::new(|| Solver::eight(Board::default()).unwrap());
    // Any other goal needs a table, which takes too long here.
    let solver =
        |goal| Ok((goal == SOLVER.goal()).then(|| SOLVER.clone()).ok_or(std::fmt::Error)?);
    match assignment::read(text, &Reading { seed: None, solver: &solver, lang: Lang::En }) {
        Ok(assignment) => assert!(assignment.cases.iter().any(|case| case.weight > 0.0)),
        Err(error) => assert_safe_to_print(&format!("{error:#}")),
    }
}

fn archive(bytes: &[u8]) {
    for name in ["a.zip", "a.tar", "a.tgz"] {
        let mut reader = Reader::new();
        reader.unpack(&[name.into()], Cursor::new(bytes)).ok();
        for part in reader.files.iter().flat_map(|file| &file.path) {
            assert_safe_to_print(part);
            assert!(!matches!(part.as_str(), "" | "." | "..") && !part.contains(['/', '\\', ':']));
        }
    }
}

fn source_file(text: &str) {
    for language in [Language::C, Language::Python] {
        let tokens = source::tokens(text, language);
        assert!(
            tokens.iter().all(|token| !token.trim().is_empty())
                && tokens.concat().len() <= text.len()
        );
    }
}

fn engine_commands(bytes: &[u8]) {
    // A script may rightly ask for an hour's search, which is no use here.
    let is_about_effort = |line: &&[u8]| {
        let line = String::from_utf8_lossy(line).to_lowercase();
        ["timeout_turn", "max_node", "thread_num"].iter().any(|key| line.contains(key))
    };
    let mut script = b"INFO timeout_turn 0\n".to_vec();
    script.extend(bytes.split_inclusive(|&b| b == b'\n').filter(|l| !is_about_effort(l)).flatten());
    let mut replies = Vec::new();
    gridhall_engine::gomocup::serve(Cursor::new(script), &mut replies).unwrap();
    assert_safe_to_print(std::str::from_utf8(&replies).unwrap());
}
